package org.ibtriage.parse.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.ibtriage.parse.envelope.LogExport;
import org.ibtriage.parse.signature.Blanks;
import org.ibtriage.parse.signature.LineMatcher;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.parse.text.Fragment;
import org.ibtriage.parse.text.LineBreakRepair;
import org.ibtriage.parse.text.LineBreakRepair.Suspicion;
import org.ibtriage.parse.text.Run;
import org.ibtriage.parse.text.TextStage;
import org.jspecify.annotations.Nullable;

/**
 * Reads one file of any size, line by line. Runs of routine log lines are skimmed; every other line, wherever it
 * stands, is repaired and offered to all parsers.
 */
final class LineReader {
    /** The repairs see about so many characters at once. */
    private static final int CHUNK = 256 * 1024;

    /** A tool's output may go on after so many lines that its parser does not know. */
    private static final int LONGEST_GAP_IN_OUTPUT = 200;

    /** With a tool's line so near, its table is still under way. */
    private static final int GAP_IN_A_TABLE = 3;

    /** A line so short was not wrapped. */
    private static final int SHORT_LINE = 24;

    /** So many routine lines make a file a large log. */
    private static final int LARGE_LOG = 10_000;

    private static final int MOST_PIECES = 4;

    private final String file;
    private final LineMatcher matcher;
    private final Signatures signatures;
    private final TextStage stage;
    private final FileParsers parsers;
    private final ParserTrial trial;
    private final RoutineLines routine;
    private final TextReader.Request request;
    private final Consumer<String> problems;

    private List<Fragment> held = new ArrayList<>();
    /** The held lines that open a log's line and may go on below. */
    private final BitSet heldCut = new BitSet();

    private final BitSet heldStamped = new BitSet();
    private int heldCharacters;

    private boolean heldDamaged;
    private boolean heldWrapped;

    private long number = 1;
    private long skimmed;
    private boolean afterLog;
    private boolean overlong;
    private @Nullable LogSkimmer skimmer;

    LineReader(
            TextReader.Request request,
            Signatures signatures,
            StampedToolLines stampedToolLines,
            TextStage stage,
            FileParsers parsers,
            Consumer<String> problems) {
        this.request = request;
        this.file = request.file();
        this.signatures = signatures;
        this.stage = stage;
        this.parsers = parsers;
        this.problems = problems;
        matcher = new LineMatcher(signatures);
        trial = new ParserTrial(signatures, file);
        routine = new RoutineLines(signatures, trial, stampedToolLines);
    }

    void read(int longestLine) throws IOException {
        new Blocks(request.text(), longestLine, signatures).forEach(this::read, this::readExport);
        passOn(afterLog);
    }

    private void readExport(InputStream rest) throws IOException {
        passOn(afterLog);
        parsers.readExport(LogExport.amidText(number), rest, request.whole(), stage);
    }

    /** Gives the number of lines taken: all, or those above an export. */
    private int read(Block block) {
        int count = block.count();
        if (block.endsMidLine() && !block.isLast() && !overlong) {
            overlong = true;
            problems.accept(
                    "line " + (number + block.feeds()) + " is longer than a parser reads, and was cut into pieces");
        }
        // Half a number is wrong, so the last line of a cut file is dropped.
        count -= block.endsMidLine() && block.isLast() && request.cutShort().getAsBoolean() ? 1 : 0;
        DamagedLines damaged = DamagedLines.in(block);
        routine.start(block, damaged.lines());
        for (int line = 0; line < count; ) {
            int end = skim(block, line, count);
            if (end == line && block.opensExport(line)) {
                number += block.feedsAbove(line);
                return line;
            } else if (end == line) {
                hold(block, end++, damaged);
            }
            line = end;
        }
        number += block.feeds();
        return block.count();
    }

    /** Skims the run of routine lines that starts here, if any, and gives its end. */
    private int skim(Block block, int from, int count) {
        int shortest = afterLog && held.isEmpty() ? 1 : RoutineLines.SHORTEST_RUN;
        long sinceTool = parsers.linesSinceToolOutput();
        boolean inOutput = sinceTool < GAP_IN_A_TABLE || sinceTool + held.size() < LONGEST_GAP_IN_OUTPUT;
        int end = stage.runOfNextLine() == null && held.size() < LONGEST_GAP_IN_OUTPUT
                ? from
                : routine.endOfRun(from, shortest, inOutput);
        if (end > from && !held.isEmpty()) {
            passOn(true);
            // The lines held may have opened a tool's output.
            if (parsers.linesSinceToolOutput() < LONGEST_GAP_IN_OUTPUT) {
                end = routine.endOfRun(from, shortest, true);
            }
        }
        end = Math.min(end, count);
        Run run = stage.runOfNextLine();
        if (end == from || run == null) {
            return from;
        }
        int to = end;
        parsers.skim(run, to - from, log -> {
            LogSkimmer current = skimmer != null && skimmer.feeds(log) ? skimmer : new LogSkimmer(file, log, run);
            skimmer = current;
            current.skim(block, number, routine, from, to, run);
        });
        skimmed += to - from;
        if (skimmed >= LARGE_LOG) {
            request.isLargeLog().run();
        }
        afterLog = true;
        return end;
    }

    private void hold(Block block, int line, DamagedLines damaged) {
        Fragment text = Fragment.of(block.text(line), number + block.feedsAbove(line));
        if (heldCharacters > CHUNK && (heldCharacters > 2 * CHUNK || mayCutBefore(block, line))) {
            passOn(false);
            afterLog = false;
        }
        heldCut.set(held.size(), damaged.lines().get(line) && block.isStamped(line));
        heldStamped.set(held.size(), block.isStamped(line));
        held.add(text);
        heldCharacters += block.width(line) + 1;

        heldDamaged |= damaged.lines().get(line);
        heldWrapped |= damaged.looksWrapped();
    }

    /** Not within a wrapped line, a row that a warning interrupts, or the three lines of a clush heading. */
    private static boolean mayCutBefore(Block block, int line) {
        return line >= 2
                && (block.width(line - 1) < SHORT_LINE || block.width(line - 1) + SHORT_LINE < block.width(line))
                && !block.isAnchored(line - 1)
                && !block.text(line - 1).startsWith("-")
                && !block.text(line - 2).startsWith("-");
    }

    private void passOn(boolean inLog) {
        if (!held.isEmpty()) {
            stage.accept(held, suspicion(inLog), inLog);
        }
        held = new ArrayList<>();
        heldCharacters = 0;
        heldCut.clear();
        heldStamped.clear();
        heldDamaged = false;
        heldWrapped = false;
    }

    /** Between a log's routine lines, guessing is worth its cost only for a damaged message or a tool's output. */
    private Suspicion suspicion(boolean inLog) {
        if (heldWrapped
                || (held.size() > LineBreakRepair.FAIR_SAMPLE
                        && heldCut.stream().anyMatch(this::isCutMessage))) {
            return Suspicion.LOOKS_WRAPPED;
        }
        if (!inLog) {
            return Suspicion.POSSIBLE;
        }
        List<String> lines = held.stream().map(Fragment::text).toList();
        boolean worthIt = (heldDamaged && (hasAnchor(lines, "") || hasAnchor(lines, " ")))
                || (held.size() - heldStamped.cardinality() > 1 && trial.isToolOutput(lines));
        return worthIt ? Suspicion.POSSIBLE : Suspicion.NONE;
    }

    /** Whether a held line becomes a known message only with the lines below. Routine lines show no gain from a repair. */
    private boolean isCutMessage(int line) {
        int next = heldStamped.nextSetBit(line + 1);
        List<String> pieces = held.subList(line, Math.min(line + MOST_PIECES, next < 0 ? held.size() : next)).stream()
                .map(Fragment::text)
                .toList();
        return (isMessage(String.join("", pieces)) || isMessage(String.join(" ", pieces)))
                && pieces.stream().noneMatch(this::isMessage);
    }

    private boolean isMessage(String line) {
        return matcher.read(line).matches().stream()
                .anyMatch(match -> match.candidate().signature().kind() != null);
    }

    private boolean hasAnchor(List<String> lines, String glue) {
        return !signatures
                .filter()
                .ownersIn(Blanks.squeeze(String.join(glue, lines)))
                .isEmpty();
    }
}
