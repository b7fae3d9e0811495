package org.ibtriage.parse.read;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * How each line of a block opens, read from its bytes: up to its time stamp if one of its first words is one, or else
 * two words. Numbers count as alike, so the lines that one logger or one loop writes have the same opening.
 */
final class LineOpenings {
    private static final int WORDS_BEFORE_A_STAMP = 4;
    private static final int WORDS_WITHOUT_A_STAMP = 2;
    private static final int LONGEST = 160;
    private static final int MIX = 257;

    // What a byte is to the name of a writer. Each line of a log is asked for one, so they stand in a table.
    private static final int OF_A_NAME = 1;
    private static final int DIGIT = 2;
    private static final int END = 4;
    private static final int[] KINDS =
            IntStream.range(0, 256).map(b -> kindOf((byte) b)).toArray();

    /** Negative for a stamped line. */
    private int[] shapes = new int[0];

    private long[] writers = new long[0];
    /** The lines that open otherwise than the line above, and the one after the last. */
    private final BitSet changes = new BitSet();

    // Of the last stamped opening that was read in full.
    private int knownShape;
    private int knownStart;
    private int knownLength;
    private int knownWriter;

    /** Reads the lines that lie between these offsets. */
    void read(byte[] text, int[] starts, int[] ends, int count) {
        if (shapes.length < count) {
            shapes = new int[starts.length];
            writers = new long[starts.length];
        }
        knownLength = 0;
        changes.clear();
        changes.set(count);
        for (int line = 0; line < count; line++) {
            read(line, text, starts[line], Math.min(ends[line], starts[line] + LONGEST));
            if (line > 0 && shapes[line] != shapes[line - 1]) {
                changes.set(line);
            }
        }
    }

    /** A hash of the opening. */
    int shape(int line) {
        return shapes[line];
    }

    int endOfShape(int line) {
        return changes.nextSetBit(line + 1);
    }

    /** Whether it ends in a word such as "14:05:00", "[61.000001]" or NCCL's "host:pid:tid". */
    boolean isStamped(int line) {
        return shapes[line] < 0;
    }

    /** A hash of the name that follows the stamp, which in syslog is the host, or of NCCL's host; or 0. */
    long writer(int line) {
        return writers[line];
    }

    private void read(int line, byte[] text, int start, int end) {
        // A busy log opens many lines in a row with the very same stamp.
        boolean asAbove = knownLength > 0
                && start + knownLength <= end
                && Arrays.equals(text, start, start + knownLength, text, knownStart, knownStart + knownLength);
        int shape = asAbove ? knownShape : readShape(text, start, end);
        shapes[line] = shape;
        writers[line] = shape < 0 ? writer(text, start + knownWriter, end) : 0;
    }

    private int readShape(byte[] text, int start, int end) {
        int at = afterBlanks(text, start, end);
        int shape = at > start && at < end ? 1 : 0;
        int unstamped = shape;
        for (int word = 0; word < WORDS_BEFORE_A_STAMP && at < end; word++) {
            int wordStart = at;
            while (at < end && !isBlank(text[at]) && !isDigit(text[at])) {
                shape = shape * MIX + text[at++];
            }
            int number = at;
            int colons = 0;
            while (at < end && !isBlank(text[at])) {
                colons += text[at++] == ':' ? 1 : 0;
            }
            shape = shape * MIX + (at == number ? 1 : text[at - 1] == ':' ? 2 : 3);
            if (colons >= 2 || endsInMicroseconds(text, number, at)) {
                knownShape = shape | Integer.MIN_VALUE;
                knownStart = start;
                knownLength = at < end ? at + 1 - start : 0;
                knownWriter = (Character.isLetter(text[wordStart]) ? wordStart : at) - start;
                return knownShape;
            }
            unstamped = word < WORDS_WITHOUT_A_STAMP ? shape : unstamped;
            at = afterBlanks(text, at, end);
        }
        return unstamped & Integer.MAX_VALUE;
    }

    private static boolean endsInMicroseconds(byte[] text, int from, int to) {
        int point = to - ".000000".length() - (to > from && text[to - 1] == ']' ? 1 : 0);
        return point > from && text[point] == '.' && (text[to - 1] == ']' || point - from == "1773064800".length());
    }

    /** A zone or a further number can stand between the stamp and the host. */
    private static long writer(byte[] text, int from, int end) {
        int at = from;
        for (int word = 0; word < 2; word++) {
            at = afterBlanks(text, at, end);
            boolean capital = at < end && text[at] >= 'A' && text[at] <= 'Z';
            int kinds = 0;
            long hash = 0;
            for (; at < end && KINDS[text[at] & 0xff] != END; at++) {
                kinds |= KINDS[text[at] & 0xff];
                hash = hash * MIX + text[at];
            }
            if ((kinds & (capital ? OF_A_NAME | DIGIT : OF_A_NAME)) != 0) {
                return hash;
            }
        }
        return 0;
    }

    private static int kindOf(byte b) {
        if (isBlank(b) || b == ':') {
            return END;
        }
        return b >= 'a' || b == '.' ? OF_A_NAME : isDigit(b) ? DIGIT : 0;
    }

    static long hashOf(String writer) {
        return writer.chars().asLongStream().reduce(0, (hash, c) -> hash * MIX + c);
    }

    private static int afterBlanks(byte[] text, int from, int end) {
        int at = from;
        while (at < end && isBlank(text[at])) {
            at++;
        }
        return at;
    }

    private static boolean isBlank(byte b) {
        return b == ' ' || b == '\t';
    }

    private static boolean isDigit(byte b) {
        return b >= '0' && b <= '9';
    }
}
