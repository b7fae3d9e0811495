package org.ibtriage.parse.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a log that ends where a line does, with an index of its lines and what those with an anchor say. A line that is too long counts as
 * several pieces. One thread has a block at a time.
 */
final class Block {
    static final int SIZE = 128 * 1024;

    /** With room to read a word that starts at the last byte. */
    final byte[] bytes = new byte[SIZE + Long.BYTES];

    private int[] ends = new int[2048];
    private @Nullable Recognition[] anchored = new Recognition[ends.length];
    private int length;
    private int pieces;
    private boolean indexed;
    private boolean last;

    /** Takes so many bytes as its content. Unless they are the log's last, returns where an unfinished piece starts. */
    int fill(int filled, boolean last) {
        length = filled;
        this.last = last;
        indexed = false;
        while (!last && length > 0 && bytes[length - 1] != '\n') {
            length--;
        }
        while (filled - length >= LogScanner.LONGEST_LINE) {
            length = endOfLongPiece(length);
        }
        return length;
    }

    void index(Signatures signatures) {
        if (indexed) {
            return;
        }
        indexed = true;
        pieces = 0;
        AnchorFilter anchors = signatures.filter();
        LineMatcher matcher = new LineMatcher(signatures);
        int anchor = anchors.first(bytes, 0, length);
        for (int start = 0; start < length; start = ends[pieces++]) {
            int end = endOfPiece(start);
            if (pieces == ends.length) {
                ends = Arrays.copyOf(ends, 2 * pieces);
                anchored = Arrays.copyOf(anchored, 2 * pieces);
            }
            ends[pieces] = end;
            if (anchor < end) {
                anchored[pieces] = matcher.read(text(start, end));
                anchor = anchors.first(bytes, end, length);
            }
        }
    }

    boolean isLast() {
        return last;
    }

    int pieces() {
        return pieces;
    }

    /** After the line feed, if the piece has one. */
    int end(int piece) {
        return ends[piece];
    }

    /** What the piece says, if it holds an anchor. The block forgets it, or the collector would copy it about. */
    @Nullable
    Recognition takeAnchored(int piece) {
        Recognition recognition = anchored[piece];
        if (recognition != null) {
            anchored[piece] = null;
        }
        return recognition;
    }

    /** Without the line's end. */
    String text(int start, int end) {
        int to = end > start && bytes[end - 1] == '\n' ? end - 1 : end;
        to = to > start && bytes[to - 1] == '\r' ? to - 1 : to;
        String text = new String(bytes, start, to - start, UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private int endOfPiece(int start) {
        int limit = Math.min(length, start + LogScanner.LONGEST_LINE);
        for (int at = start; at < limit; at += Long.BYTES) {
            int feed = Words.indexOf(Words.at(bytes, at), '\n');
            if (feed < Long.BYTES && at + feed < limit) {
                return at + feed + 1;
            }
        }
        return limit == length ? limit : endOfLongPiece(start);
    }

    /** Progress bars make endless lines, with a message at the end. Cuts at a carriage return if there is one. */
    private int endOfLongPiece(int start) {
        int limit = start + LogScanner.LONGEST_LINE;
        int end = limit;
        while (end > start && bytes[end - 1] != '\r') {
            end--;
        }
        return end == start ? limit : end;
    }
}
