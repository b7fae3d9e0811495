package org.ibtriage.parse.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rejoins lines that reach a margin, unless the next one looks like the start of a line of its own. */
final class Unwrapper {
    /** When a line that means something by itself is still taken for a continuation. */
    enum Eagerness {
        NEVER,
        IF_ABOVE_IS_INCOMPLETE,
        UNLESS_BOTH_ARE_MESSAGES;

        boolean joins(boolean aboveIsComplete, boolean opensMessage) {
            return switch (this) {
                case NEVER -> false;
                case IF_ABOVE_IS_INCOMPLETE -> !aboveIsComplete;
                case UNLESS_BOTH_ARE_MESSAGES -> !aboveIsComplete || !opensMessage;
            };
        }
    }

    private static final int LONGEST_JOINED = 8192;
    private static final Set<Integer> USUAL_COLUMNS = Set.of(80, 100, 120, 132);

    private final List<Fragment> lines;
    private final Margin margin;
    private final Recogniser recogniser;
    private final BitSet breaks = new BitSet();

    /** @param beginning gives the {@link LineShape#beginning} of a line */
    Unwrapper(List<Fragment> lines, IntFunction<String> beginning, Margin margin, Recogniser recogniser) {
        this.lines = lines;
        this.margin = margin;
        this.recogniser = recogniser;
        if (margin.full().isEmpty()) {
            return;
        }
        // Lines that follow a short one are no continuations, and show how this file's lines begin.
        Set<String> beginnings = new HashSet<>();
        for (int i = 0; i < lines.size(); i++) {
            if (i == 0 || (!margin.full().get(i - 1) && !LineShape.isOpen(text(i - 1)))) {
                beginnings.add(beginning.apply(i));
            }
        }
        margin.full().stream()
                .filter(i -> !beginnings.contains(beginning.apply(i + 1)))
                .filter(i -> !LineShape.isAssignment(text(i)) || !LineShape.isAssignment(text(i + 1)))
                .filter(i -> !LineShape.isRule(text(i)) && !LineShape.isRule(text(i + 1)))
                .forEach(breaks::set);
    }

    boolean hasCandidates() {
        return !breaks.isEmpty();
    }

    /** Whether the text itself shows the wrapping, so that joining needs no gain to justify it. */
    boolean isEvident() {
        return margin.cut().isEmpty() ? margin.snug() && breaks.cardinality() > 1 : signsOfCutWords() > 0;
    }

    /** Whether nothing speaks for a cut at this column but that some line is the widest. */
    boolean isGuess() {
        return !margin.cut().isEmpty() && !isEvident();
    }

    /**
     * Positive if the breaks at the column fall inside words that stand whole elsewhere, or at many kinds of place;
     * negative if they fall between known words.
     */
    int signsOfCutWords() {
        Set<String> words = new HashSet<>();
        for (int i = 0; i < lines.size() && !margin.cut().isEmpty(); i++) {
            String[] all = LineShape.words(text(i));
            int first = i > 0 && breaks.get(i - 1) ? 1 : 0;
            for (int word = first; word < all.length - (breaks.get(i) ? 1 : 0); word++) {
                words.add(LineShape.digitsAlike(all[word]));
            }
        }
        int[] cuts = breaks.stream().filter(margin.cut()::get).toArray();
        int signs = IntStream.of(cuts)
                .map(i -> signOfCutWord(LineShape.lastWord(text(i)), text(i + 1), words))
                .sum();
        long places = IntStream.of(cuts)
                .mapToObj(i -> LineShape.shape(LineShape.lastWord(text(i))))
                .distinct()
                .count();
        boolean unlikelyByChance = places > 1
                || (places == 1 && USUAL_COLUMNS.contains(lines.get(cuts[0]).columns()));
        return signs == 0 && unlikelyByChance && cuts.length * 2 > breaks.cardinality() ? 1 : signs;
    }

    /** The lines that are known messages, yet only the rest of the message above them. */
    Stream<Fragment> secondHalvesOfMessages() {
        return breaks.stream()
                .filter(i -> margin.snug() || margin.cut().get(i))
                .filter(i -> recogniser.isMessage(text(i + 1)) && isOneMessage(i))
                .mapToObj(i -> lines.get(i + 1));
    }

    /** @param understood the lines that mean something as they stand */
    List<Fragment> rejoin(BitSet understood, Eagerness eagerness) {
        List<Fragment> joined = new ArrayList<>();
        int at = 0;
        while (at < lines.size()) {
            Fragment line = lines.get(at);
            boolean known = understood.get(at);
            while (breaks.get(at) && line.text().length() < LONGEST_JOINED) {
                Fragment next = lines.get(at + 1);
                boolean complete = known && !LineShape.isUnfinished(line.text());
                boolean opensMessage = LineShape.mayOpenLine(next.text())
                        && recogniser.messageStarts(next.text()).contains(0);
                boolean standsAlone = opensMessage || understood.get(at + 1);
                boolean apart = standsAlone
                        ? !eagerness.joins(complete, opensMessage)
                        : complete && !margin.cut().get(at) && readsAsOwnLine(line, next);
                if (apart) {
                    break;
                }
                line = line.join(margin.cut().get(at) ? "" : glue(line, next), next);
                known = known || understood.get(at + 1) || recogniser.isMessage(line.text());
                at++;
            }
            joined.add(line);
            at++;
        }
        return joined;
    }

    private boolean isOneMessage(int above) {
        String next = text(above + 1);
        String joined = text(above) + (margin.cut().get(above) ? "" : " ") + next;
        return recogniser.isMessage(joined)
                && (LineShape.breaksOff(text(above))
                        || (!LineShape.mayOpenLine(next)
                                && !recogniser.messageStarts(joined).contains(joined.length() - next.length())));
    }

    private static boolean readsAsOwnLine(Fragment above, Fragment line) {
        return LineShape.isSentence(line.text())
                || (LineShape.isLabelled(above.text()) && LineShape.isLabelled(line.text()));
    }

    private static int signOfCutWord(String end, String nextLine, Set<String> words) {
        String start = LineShape.firstWord(nextLine);
        if (end.isEmpty() || nextLine.startsWith(" ") || LineShape.areOneWord(end, start)) {
            return 1;
        }
        if (start.startsWith("0x") && Character.isLetterOrDigit(end.charAt(end.length() - 1))) {
            return -1;
        }
        boolean insideNumber = Character.isDigit(end.charAt(end.length() - 1)) && Character.isDigit(start.charAt(0));
        boolean oneWord = words.contains(LineShape.digitsAlike(end + start));
        boolean twoWords = words.contains(LineShape.digitsAlike(end)) && words.contains(LineShape.digitsAlike(start));
        return (oneWord ? 1 : 0) + (twoWords ? -1 : insideNumber ? 1 : 0);
    }

    /** Mail programs also break after a hyphen, and inside a word that is too long. */
    private String glue(Fragment line, Fragment next) {
        String text = line.text();
        String end = LineShape.lastWord(text);
        if (end.isEmpty() || next.text().startsWith(" ")) {
            return "";
        }
        boolean overlong = line.width() >= next.width()
                && end.length() + LineShape.firstWord(next.text()).length() > line.width();
        if (overlong
                || LineShape.areOneWord(end, LineShape.firstWord(next.text()))
                || (end.length() > 1 && end.endsWith("-") && Character.isLetter(end.charAt(0)))) {
            return "";
        }
        boolean oneWord = recogniser.isMessage(text + next.text()) && !recogniser.isMessage(text + " " + next.text());
        return oneWord ? "" : " ";
    }

    private String text(int index) {
        return lines.get(index).text();
    }
}
