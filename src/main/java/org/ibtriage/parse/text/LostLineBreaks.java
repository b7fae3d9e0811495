package org.ibtriage.parse.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Splits a log that was flattened to one line where its messages begin, if the parsers then read more. */
final class LostLineBreaks {
    private static final int SHORTEST = 120;

    /** No program writes a line so long, so it is suspect even among ordinary lines. */
    private static final int OVERLONG = 400;

    private static final int FEW_LINES = 3;
    private static final int MANY_LINES = 60;

    private final Recogniser recogniser;
    private final Function<List<Fragment>, LineBreakGuess> reader;

    private final Map<String, Boolean> tried = new HashMap<>();

    LostLineBreaks(Recogniser recogniser, Function<List<Fragment>, LineBreakGuess> reader) {
        this.recogniser = recogniser;
        this.reader = reader;
    }

    List<Fragment> restore(List<Fragment> lines) {
        long count = lines.stream().filter(line -> !line.isBlank()).count();
        List<Fragment> restored = new ArrayList<>(lines.size());
        for (Fragment line : lines) {
            int length = line.text().length();
            List<Integer> starts = length < (count > MANY_LINES ? OVERLONG : SHORTEST)
                    ? List.of()
                    : recogniser.messageStarts(line.text());
            boolean suspect = length >= OVERLONG || count <= FEW_LINES || twoOpenAlike(line, starts);
            List<Fragment> messages = suspect && !starts.isEmpty() ? split(line, starts) : List.of(line);
            restored.addAll(messages.size() > 1 && giveMore(messages, line) ? messages : List.of(line));
        }
        return restored;
    }

    /** Of a long log, the first messages mostly settle it. */
    private boolean giveMore(List<Fragment> messages, Fragment line) {
        long unsplit = facts(List.of(line));
        return (messages.size() > MANY_LINES && facts(messages.subList(0, MANY_LINES)) > unsplit)
                || facts(messages) > unsplit;
    }

    private static boolean twoOpenAlike(Fragment line, List<Integer> starts) {
        long kinds = starts.stream()
                .map(start -> LineShape.beginning(line.text().substring(start)))
                .distinct()
                .count();
        return kinds < starts.size();
    }

    private List<Fragment> split(Fragment line, List<Integer> starts) {
        List<Integer> ends = new ArrayList<>(starts);
        ends.add(line.text().length());
        List<Fragment> messages = new ArrayList<>();
        int from = 0;
        for (int i = 0; i + 1 < ends.size(); i++) {
            Fragment before = line.part(from, ends.get(i));
            Fragment after = line.part(ends.get(i), ends.get(i + 1));
            // A device's name can open a line, and can also stand in the middle of one.
            if (!before.isBlank() && areTwoMessages(before, after)) {
                messages.add(before);
                from = ends.get(i);
            }
        }
        messages.add(from == 0 ? line : line.part(from, line.text().length()));
        return messages;
    }

    /** A long log repeats its messages with other numbers, and each trial sets up every parser. */
    private boolean areTwoMessages(Fragment before, Fragment after) {
        return tried.computeIfAbsent(
                LineShape.digitsAlike(before.text() + "\n" + after.text()),
                shape -> facts(List.of(before, after)) >= facts(List.of(before.join("", after))));
    }

    private long facts(List<Fragment> lines) {
        return reader.apply(lines).facts();
    }
}
