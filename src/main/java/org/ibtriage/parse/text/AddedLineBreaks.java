package org.ibtriage.parse.text;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.parse.text.Unwrapper.Eagerness;

/**
 * Undoes the wrapping of long lines. Widths only suggest readings: each is tried on the parsers, and the text stays as
 * it is unless one gives more.
 */
final class AddedLineBreaks {
    /** A long text with wider lines than this has not been through a mail program, and is not worth the trials. */
    private static final int WIDEST_MAIL = 136;

    private static final int MANY_LINES = 300;

    private final Recogniser recogniser;
    private final Function<List<Fragment>, LineBreakGuess> reader;

    AddedLineBreaks(Recogniser recogniser, Function<List<Fragment>, LineBreakGuess> reader) {
        this.recogniser = recogniser;
        this.reader = reader;
    }

    List<Fragment> undo(List<Fragment> lines) {
        boolean mailed = lines.size() <= MANY_LINES || lines.stream().allMatch(line -> line.width() <= WIDEST_MAIL);
        // Every margin asks for the same beginnings.
        Map<Integer, String> known = new HashMap<>();
        IntFunction<String> beginning = line -> known.computeIfAbsent(
                line, i -> LineShape.beginning(lines.get(i).text()));
        List<Unwrapper> betweenWords = mailed ? unwrappers(lines, beginning, Margin.betweenWords(lines)) : List.of();
        List<Unwrapper> atColumn = unwrappers(lines, beginning, Margin.atColumn(lines));
        if (betweenWords.isEmpty() && atColumn.isEmpty()) {
            return lines;
        }
        Set<Fragment> halves = Stream.concat(betweenWords.stream(), atColumn.stream())
                .flatMap(Unwrapper::secondHalvesOfMessages)
                .collect(Collectors.toSet());
        LineBreakGuess original = read(lines, halves);
        int signs = atColumn.stream().mapToInt(Unwrapper::signsOfCutWords).max().orElse(0);
        LineBreakGuess likely = best(signs > 0 ? atColumn : betweenWords, original, halves);
        LineBreakGuess unlikely = best(signs > 0 ? betweenWords : atColumn, original, halves);
        // A wrong glue can yield a fact or two by chance, so against clear signs a way must do clearly better.
        long gain = likely.facts() - original.facts();
        boolean clear = signs < 0 || signs > 1;
        boolean overturned = unlikely.facts() - original.facts() > (clear ? gain + gain / 2 : gain);
        return (overturned ? unlikely : likely).lines();
    }

    private List<Unwrapper> unwrappers(List<Fragment> lines, IntFunction<String> beginning, Stream<Margin> margins) {
        return margins.map(margin -> new Unwrapper(lines, beginning, margin, recogniser))
                .filter(Unwrapper::hasCandidates)
                .toList();
    }

    /** Each half of a message may pass for a message, which must not count in favour of leaving them apart. */
    private LineBreakGuess read(List<Fragment> lines, Set<Fragment> halves) {
        LineBreakGuess reading = reader.apply(lines.stream()
                .map(line -> halves.contains(line) ? line.part(0, 0) : line)
                .toList());
        return new LineBreakGuess(lines, reading.understood(), reading.facts());
    }

    private LineBreakGuess best(List<Unwrapper> unwrappers, LineBreakGuess original, Set<Fragment> halves) {
        Set<List<Fragment>> tried = new HashSet<>(List.of(original.lines()));
        LineBreakGuess best = original;
        for (Unwrapper unwrapper : unwrappers) {
            boolean evident = unwrapper.isEvident();
            for (Eagerness eagerness : unwrapper.isGuess() ? List.of(Eagerness.NEVER) : List.of(Eagerness.values())) {
                List<Fragment> candidate = unwrapper.rejoin(original.understood(), eagerness);
                if (!tried.add(candidate)) {
                    continue;
                }
                LineBreakGuess reading = read(candidate, halves);
                // As many facts can still be other facts: a number that was cut in two is a wrong number.
                boolean fuller = reading.facts() == best.facts()
                        && eagerness != Eagerness.UNLESS_BOTH_ARE_MESSAGES
                        && evident
                        && reading.understoodLetters() > best.understoodLetters();
                best = fuller || reading.facts() > best.facts() ? reading : best;
            }
        }
        return best;
    }
}
