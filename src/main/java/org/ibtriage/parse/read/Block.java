package org.ibtriage.parse.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import org.ibtriage.parse.envelope.LogExport;
import org.ibtriage.parse.signature.AnchorFilter;
import org.ibtriage.parse.signature.LineMatcher;
import org.ibtriage.parse.signature.Recognition;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.parse.text.Fragment;
import org.jspecify.annotations.Nullable;

/**
 * Whole lines of a file as bytes, with an index: where each lies, how it opens, and whether it holds an anchor. A
 * carriage return starts a line afresh under the same number, as in a progress display. One thread has it at a time.
 */
final class Block {
    static final int SIZE = 128 * 1024;

    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** A line with an anchor, matched before its turn. */
    record Matched(Fragment line, Recognition recognition) {}

    byte[] bytes;

    private final BitSet anchored = new BitSet();
    private final LineOpenings openings = new LineOpenings();
    private int[] starts = new int[0];
    private int[] ends = starts;
    private int[] feedsAbove = starts;
    private @Nullable Matched[] matched = new Matched[0];
    private int length;
    private int count;
    private int feeds;
    private int widest;
    private boolean indexed;
    private boolean empty = true;
    private boolean last;

    Block(int capacity) {
        bytes = new byte[capacity];
    }

    void fill(int length, boolean last) {
        this.length = length;
        this.last = last;
        empty = false;
    }

    void clear() {
        indexed = false;
        empty = true;
        anchored.clear();
        matched = new Matched[0];
    }

    /** @param matcher if given, matches the stamped lines with an anchor now, while another thread is busy */
    void index(Signatures signatures, @Nullable LineMatcher matcher) {
        if (indexed) {
            return;
        }
        findLines();
        openings.read(bytes, starts, ends, count);
        findAnchors(signatures.filter());
        matched = new Matched[matcher == null ? 0 : count];
        for (int line = anchored.nextSetBit(0); matcher != null && line >= 0; line = anchored.nextSetBit(line + 1)) {
            if (isStamped(line)) {
                Fragment text = Fragment.of(text(line), 0);
                matched[line] = new Matched(text, matcher.read(text.text()));
            }
        }
        indexed = true;
    }

    private void findLines() {
        anchored.clear();
        count = 0;
        feeds = 0;
        widest = 0;
        int start = 0;
        int first = 0;
        for (int at = nextUnusual(0); at < length; at = nextUnusual(at + 1)) {
            if (bytes[at] == '\n' || bytes[at] == '\r') {
                if (at > start || (bytes[at] == '\n' && count == first)) {
                    addLine(start, at);
                }
                start = at + 1;
                first = bytes[at] == '\n' ? count : first;
                feeds += bytes[at] == '\n' ? 1 : 0;
            } else if (mayHideAnchor(at)) {
                anchored.set(count);
            }
        }
        if (start < length || (count == first && length > 0 && bytes[length - 1] != '\n')) {
            addLine(start, length);
        }
    }

    /** The next control character or byte beyond ASCII. Eight bytes are tested at once, as a large log needs. */
    private int nextUnusual(int from) {
        byte[] text = bytes;
        int at = from;
        for (; at < length - Long.BYTES; at += Long.BYTES) {
            long word = (long) EIGHT_BYTES.get(text, at);
            long unusual = ((word - 0x2020202020202020L) | word) & 0x8080808080808080L;
            if (unusual != 0) {
                return at + Long.numberOfTrailingZeros(unusual) / Byte.SIZE;
            }
        }
        while (at < length && text[at] >= ' ') {
            at++;
        }
        return at;
    }

    /** Colour codes and no-break spaces can stand inside an anchor, so their lines are looked at. */
    private boolean mayHideAnchor(int at) {
        return bytes[at] == '\033' || (bytes[at] == (byte) 0xa0 && at > 0 && bytes[at - 1] == (byte) 0xc2);
    }

    private void addLine(int start, int end) {
        if (count == starts.length) {
            int room = Math.max(2 * count, 1 + length / 64);
            starts = Arrays.copyOf(starts, room);
            ends = Arrays.copyOf(ends, room);
            feedsAbove = Arrays.copyOf(feedsAbove, room);
        }
        starts[count] = start;
        ends[count] = end;
        feedsAbove[count++] = feeds;
        widest = Math.max(widest, end - start);
    }

    private void findAnchors(AnchorFilter anchors) {
        int line = 0;
        for (int at = anchors.first(bytes, 0, length); at < length; at = anchors.first(bytes, ends[line], length)) {
            while (ends[line] <= at) {
                line++;
            }
            anchored.set(line);
        }
    }

    boolean isEmpty() {
        return empty;
    }

    boolean isLast() {
        return last;
    }

    int count() {
        return count;
    }

    int anchoredCount() {
        return anchored.cardinality();
    }

    /** How many line feeds it holds. Only they count towards a line's number, as in grep and in editors. */
    int feeds() {
        return feeds;
    }

    int feedsAbove(int line) {
        return feedsAbove[line];
    }

    /** Whether the last line has no end: the file ends there, or the line goes on in the next block. */
    boolean endsMidLine() {
        return length > 0 && bytes[length - 1] != '\n' && bytes[length - 1] != '\r' && bytes[length - 1] != 0;
    }

    boolean isAnchored(int line) {
        return anchored.get(line);
    }

    /** The first line from here on that has an anchor, or -1. */
    int nextAnchored(int line) {
        return anchored.nextSetBit(line);
    }

    /** See {@link LineOpenings} for this and the next two. */
    int shape(int line) {
        return openings.shape(line);
    }

    boolean isStamped(int line) {
        return openings.isStamped(line);
    }

    long writer(int line) {
        return openings.writer(line);
    }

    /** The first line below this one that opens in another way, or the count. */
    int endOfShape(int line) {
        return openings.endOfShape(line);
    }

    int widest() {
        return widest;
    }

    /** In bytes. */
    int width(int line) {
        return ends[line] - starts[line];
    }

    String text(int line) {
        return new String(bytes, starts[line], width(line), UTF_8);
    }

    boolean opensExport(int line) {
        return LogExport.beginsAt(bytes, starts[line], length);
    }

    /** The bytes from the start of this line on. */
    InputStream from(int line) {
        int start = line == 0 ? 0 : starts[line];
        return new ByteArrayInputStream(bytes, start, length - start);
    }

    @Nullable
    Matched matched(int line) {
        return line < matched.length ? matched[line] : null;
    }
}
