package org.ibtriage.parse.log;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.ibtriage.observation.Stamp;
import org.ibtriage.parse.text.Line;
import org.ibtriage.value.Citation;

/**
 * Decodes only those lines of a stream that matter: lines with an anchor, their context, and lines that
 * may bring a new host or date.
 */
final class ByteLines {
    private final LogScanner scanner;
    private final Signatures signatures;
    private final String file;
    private final KnownHeader header = new KnownHeader();
    private long number = 1;

    // The lines passed over since the last one that was read. They lie together in the block.
    private int skipped;
    private int lastStart;
    private int lastEnd;
    private int previousStart;
    private int stampedStart = -1;
    private int stampedEnd;

    ByteLines(LogScanner scanner, Signatures signatures, String file) {
        this.scanner = scanner;
        this.signatures = signatures;
        this.file = file;
    }

    void readAll(InputStream in) throws IOException {
        new Blocks(in, signatures).forEach(this::readLines);
    }

    private void readLines(Block block) {
        for (int piece = 0, start = 0; piece < block.pieces(); start = block.end(piece++)) {
            int end = block.end(piece);
            boolean whole = block.bytes[end - 1] == '\n';
            Recognition anchored = block.takeAnchored(piece);
            if (anchored != null) {
                read(block, anchored);
            } else if (whole) {
                readWithoutAnchor(block, start, end - 1);
            } else if (block.isLast() && piece == block.pieces() - 1) {
                read(block, start, end);
            } else {
                catchUp(block);
            }
            number += whole ? 1 : 0;
        }
        catchUp(block);
    }

    private void readWithoutAnchor(Block block, int start, int end) {
        if (scanner.needsNextLine()) {
            read(block, start, end);
            return;
        }
        if (header.fits(block.bytes, start, end)) {
            stampedStart = start;
            stampedEnd = end;
        } else if (mayHaveStamp(block.bytes, start, end)) {
            header.learn(block.bytes, start, end, read(block, start, end));
            return;
        }
        previousStart = lastStart;
        lastStart = start;
        lastEnd = end;
        skipped++;
    }

    private Envelope read(Block block, int start, int end) {
        Recognition recognition = scanner.recognise(block.text(start, end));
        read(block, recognition);
        return recognition.envelope();
    }

    private void read(Block block, Recognition recognition) {
        catchUp(block);
        scanner.read(line(recognition.text(), number), recognition);
    }

    /** Hands over what the lines that were passed over still have to give: the latest stamp, and context. */
    private void catchUp(Block block) {
        if (stampedStart >= 0) {
            scanner.cover(line(block.text(stampedStart, stampedEnd), number));
            stampedStart = -1;
        }
        if (skipped > 0) {
            List<Citation> context = new ArrayList<>(2);
            if (skipped > 1) {
                context.add(new Citation(file, number - 2, block.text(previousStart, lastStart)));
            }
            context.add(new Citation(file, number - 1, block.text(lastStart, lastEnd)));
            scanner.skipped(skipped, context);
            skipped = 0;
        }
    }

    private Line line(String text, long lineNumber) {
        return new Line(text, new Citation(file, lineNumber, text), null, Stamp.UNKNOWN, null);
    }

    /** Every stamp has a colon between digits, or six digits between a point and a bracket or blank. */
    private static boolean mayHaveStamp(byte[] block, int start, int end) {
        for (int i = start + 1; i < end - 1; i++) {
            byte b = block[i];
            boolean fraction = b == '.' && i + 7 < end && (block[i + 7] == ']' || i == start + 10);
            if ((b == ':' || fraction) && KnownHeader.isDigit(block[i - 1]) && KnownHeader.isDigit(block[i + 1])) {
                return true;
            }
        }
        return false;
    }
}
