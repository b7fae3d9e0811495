package org.ibtriage.parse.read;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import org.ibtriage.parse.envelope.LogFormat;
import org.ibtriage.parse.log.Log;
import org.ibtriage.parse.log.LogScanner;
import org.ibtriage.parse.log.MessageContext;
import org.ibtriage.parse.text.Fragment;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.text.Run;
import org.ibtriage.value.Citation;

/**
 * Gives a log's scanner those routine lines that matter: lines with an anchor, their neighbours, and lines that bring a
 * new host or bound its span of time. The others are never decoded.
 */
final class LogSkimmer {
    private final String file;
    private final LogScanner log;
    /** Nearly empty, since each line of a log is looked up in it. */
    private final LongOpenHashSet writers = new LongOpenHashSet(16, 0.1f);

    private Block block = new Block(0);
    private Run run;
    private long firstNumber;

    /** The lines from here on were passed over. */
    private int passedFrom;

    /** The last of those that has a date, or -1. */
    private int lastDated = -1;

    private boolean needsDate;
    private int month;

    LogSkimmer(String file, LogScanner log, Run run) {
        this.file = file;
        this.log = log;
        this.run = run;
    }

    boolean feeds(LogScanner scanner) {
        return scanner == log;
    }

    /** @param number that of the block's first line */
    void skim(Block lines, long number, RoutineLines routine, int from, int to, Run current) {
        block = lines;
        firstNumber = number;
        run = current;
        passedFrom = from;
        needsDate = true;
        boolean neighbour = log.needsNextLine();
        int anchored = block.nextAnchored(from);
        for (int line = from; line < to; line++) {
            LineKind kind = routine.kind(line);
            boolean adds = addsHostOrTime(line, kind);
            boolean needed = adds || (neighbour && log.needsWholeLine());
            anchored = anchored >= 0 && anchored < line ? block.nextAnchored(line) : anchored;
            Block.Matched matched = needed || anchored == line ? matched(line) : null;
            if (matched != null && (needed || matched.recognition().mayGiveEvent())) {
                // A later stamp of the same log makes the earlier one needless.
                lastDated =
                        !adds && matched.recognition().envelope().format() == LogFormat.SYSLOG && isLikeLastDated(line)
                                ? -1
                                : lastDated;
                read(line, matched, to);
                neighbour = log.needsNextLine();
                // A message without a date lies before the next line that has one.
                needsDate = !kind.dated();
                continue;
            }
            if (neighbour) {
                log.neighbour(quote(line));
                passedFrom = line + 1;
                neighbour = log.needsNextLine();
            }
            lastDated = kind.dated() ? line : lastDated;
        }
        catchUp(to, true);
    }

    private boolean isLikeLastDated(int line) {
        return lastDated >= 0 && block.shape(lastDated) == block.shape(line);
    }

    private boolean addsHostOrTime(int line, LineKind kind) {
        int shape = block.shape(line);
        boolean newMonth = kind.yearless() && shape != month;
        month = kind.yearless() ? shape : month;
        boolean newHost = kind.host() == LineKind.HostPlace.AFTER_THE_STAMP
                ? isNew(block.writer(line) * 31 + shape)
                : kind.host() == LineKind.HostPlace.ELSEWHERE;
        return newHost || newMonth || (needsDate && kind.dated());
    }

    private boolean isNew(long writer) {
        return writers.size() < Log.MOST_HOSTS && writers.add(writer);
    }

    private Block.Matched matched(int line) {
        Block.Matched matched = block.matched(line);
        if (matched != null) {
            return matched;
        }
        Fragment text = Fragment.of(block.text(line), 0);
        return new Block.Matched(text, log.recognise(text.text()));
    }

    private void read(int line, Block.Matched matched, int to) {
        // The lines above are also the context of a message in the next line.
        catchUp(line, log.quotesNeighbours(matched.recognition()) || line + 1 == to || block.isAnchored(line + 1));
        log.read(matched.line().numbered(number(line)).toLine(file, run), matched.recognition());
        passedFrom = line + 1;
    }

    /** Hands over what the lines passed over still have to give: the latest date, and the context of the next line. */
    private void catchUp(int line, boolean quoting) {
        if (lastDated >= 0) {
            log.cover(line(lastDated));
            lastDated = -1;
        }
        if (line > passedFrom) {
            List<Citation> context = new ArrayList<>(MessageContext.CONTEXT_LINES);
            for (int above = Math.max(passedFrom, line - MessageContext.CONTEXT_LINES);
                    quoting && above < line;
                    above++) {
                context.add(quote(above));
            }
            log.skipped(line - passedFrom, context);
        }
    }

    /** Of a line without an anchor, which so has no colour codes to take out. */
    private Citation quote(int line) {
        return block.isAnchored(line)
                ? line(line).citation()
                : new Citation(file, number(line), block.text(line).stripTrailing());
    }

    private Line line(int line) {
        return Fragment.of(block.text(line), number(line)).toLine(file, run);
    }

    private long number(int line) {
        return firstNumber + block.feedsAbove(line);
    }
}
