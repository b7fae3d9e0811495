package org.ibtriage.parse.read;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.parse.text.TextStage;
import org.jspecify.annotations.Nullable;

/**
 * Finds a file's runs of routine lines: many in a row, each of which opens as many others do, and in a way that no
 * tool's parser and no repair wants. It goes by the file's own lines alone, so a log is known wherever it starts.
 */
final class RoutineLines {
    /** Fewer lines cost little to read in full. */
    static final int SHORTEST_RUN = 16;

    private static final int MOST_OPENINGS = 50_000;

    /** So many lines around the first of its kind are offered to the tools, since a row means nothing without its heading. */
    private static final int LINES_ABOVE = 32;

    private static final int LINES_BELOW = 4;

    /** Lines that stood near a tool's output are judged again so much later. */
    private static final int LINES_UNTIL_RETRIAL = 64;

    private static final class Seen {
        int count;
        long refusedUntil;

        @Nullable
        LineKind kind;
    }

    private final Signatures signatures;
    private final ParserTrial trial;
    private final StampedToolLines stampedToolLines;
    private final Map<Integer, Seen> byShape = new HashMap<>();
    private Block block = new Block(0);
    private Seen[] seen = new Seen[0];
    private BitSet damaged = new BitSet();
    private long linesAbove;
    private boolean doubleSpaced;

    RoutineLines(Signatures signatures, ParserTrial trial, StampedToolLines stampedToolLines) {
        this.signatures = signatures;
        this.trial = trial;
        this.stampedToolLines = stampedToolLines;
    }

    /** Turns to the file's next block. */
    void start(Block next, BitSet damagedLines) {
        linesAbove += seen.length;
        block = next;
        damaged = damagedLines;
        seen = new Seen[block.count()];
        if (byShape.size() > MOST_OPENINGS) {
            byShape.clear();
        }
        int blank = 0;
        for (int line = 0; line < seen.length; ) {
            int end = block.endOfShape(line);
            Seen alike = byShape.computeIfAbsent(block.shape(line), unseen -> new Seen());
            alike.count += end - line;
            Arrays.fill(seen, line, end, alike);
            blank += block.width(line) == 0 ? 1 : 0;
            line = end;
        }
        doubleSpaced = blank * 5 > seen.length * 2;
    }

    /**
     * Where the run that starts at a line ends; at that line if none starts there.
     *
     * @param shortest the fewest lines that count as a run
     * @param onlyEnveloped whether a tool's output is under way, of which any other line may be a row
     */
    int endOfRun(int from, int shortest, boolean onlyEnveloped) {
        int enough = Math.min(from + shortest, seen.length);
        for (int line = from; line < enough; line++) {
            if (!isFrequent(line)) {
                return from;
            }
        }
        int end = from;
        while (end < seen.length
                && (isFrequent(end) ? isRoutine(end, onlyEnveloped) : !onlyEnveloped && isRareMessage(end))) {
            end = isFrequent(end) ? endOfAlike(end) : end + 1;
        }
        return end - from >= shortest ? end : from;
    }

    /** What holds for a routine line holds for the sound lines below it that open alike. */
    private int endOfAlike(int line) {
        int nextDamaged = damaged.nextSetBit(line);
        return Math.min(block.endOfShape(line), nextDamaged < 0 ? seen.length : nextDamaged);
    }

    /** Of a line within a run. */
    LineKind kind(int line) {
        return Objects.requireNonNullElse(seen[line].kind, LineKind.RARE);
    }

    /** A stamped line with an anchor does not end a run. */
    private boolean isRareMessage(int line) {
        return block.isStamped(line)
                && block.isAnchored(line)
                && seen[line].count < SHORTEST_RUN
                && !damaged.get(line)
                && !TextStage.mayChange(block.text(line));
    }

    private boolean isFrequent(int line) {
        return seen[line].count >= SHORTEST_RUN
                && seen[line].refusedUntil <= linesAbove + line
                && !damaged.get(line)
                && !doubleSpaced;
    }

    private boolean isRoutine(int line, boolean onlyEnveloped) {
        Seen alike = seen[line];
        if (alike.kind != null) {
            return alike.kind.enveloped() || !onlyEnveloped;
        }
        if (onlyEnveloped && !block.isStamped(line)) {
            return false;
        }
        String text = block.text(line);
        if (TextStage.mayChange(text) || block.opensExport(line) || isToolOutput(line, text)) {
            alike.refusedUntil = linesAbove + line + LINES_UNTIL_RETRIAL;
            return false;
        }
        LineKind kind = LineKind.of(text, block.writer(line), signatures);
        alike.kind = kind;
        return kind.enveloped() || !onlyEnveloped;
    }

    private boolean isToolOutput(int line, String text) {
        return block.isStamped(line)
                ? stampedToolLines.include(text)
                : trial.isToolOutput(
                        IntStream.range(Math.max(0, line - LINES_ABOVE), Math.min(seen.length, line + LINES_BELOW))
                                .mapToObj(block::text)
                                .toList());
    }
}
