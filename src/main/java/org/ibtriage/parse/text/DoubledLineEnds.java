package org.ibtriage.parse.text;

import java.util.ArrayList;
import java.util.List;

/** Drops the empty line that forums and mail programs put after every line. */
final class DoubledLineEnds {
    /** Fewer lone lines in a row are the tool's own layout. */
    private static final int SHORTEST_RUN = 3;

    private DoubledLineEnds() {}

    static List<Fragment> undo(List<Fragment> lines) {
        List<Fragment> single = new ArrayList<>(lines.size());
        int start = 0;
        while (start < lines.size()) {
            int end = start;
            while (end < lines.size() && (lines.get(end).isBlank() || standsAlone(lines, end))) {
                end++;
            }
            if (end > start) {
                List<Fragment> run = lines.subList(start, end);
                boolean doubled = run.size() > SHORTEST_RUN
                        && run.stream().filter(line -> !line.isBlank()).count() >= SHORTEST_RUN;
                single.addAll(doubled ? halve(run) : run);
            }
            if (end < lines.size()) {
                single.add(lines.get(end));
            }
            start = end + 1;
        }
        return single;
    }

    private static boolean standsAlone(List<Fragment> lines, int at) {
        return (at == 0 || lines.get(at - 1).isBlank())
                && (at + 1 == lines.size() || lines.get(at + 1).isBlank());
    }

    /** One empty line was none, and three were one. The gaps to the text before and after stay. */
    private static List<Fragment> halve(List<Fragment> run) {
        List<Fragment> kept = new ArrayList<>();
        int blanks = 1;
        for (int i = 0; i < run.size(); i++) {
            blanks = run.get(i).isBlank() ? blanks + 1 : 0;
            if (blanks % 2 == 0 || i == run.size() - 1) {
                kept.add(run.get(i));
            }
        }
        return kept;
    }
}
