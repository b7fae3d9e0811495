package org.ibtriage.parse.log;

import java.util.Arrays;

/**
 * Finds the line feeds in a stretch of bytes. A branch for each line would be mispredicted each time, so the bytes are
 * turned into bits first, in loops so plain that the compiler unrolls or vectorises them.
 */
final class LineFeeds {
    /** Small enough for the processor's first cache. */
    static final int STRETCH = 4096;

    /** Multiplying by this gathers the highest bit of each byte in the highest byte. */
    private static final long GATHER = 0x0002040810204081L;

    private final byte[] marks = new byte[STRETCH];
    private final byte[] bits = new byte[STRETCH / Byte.SIZE];
    private final int[] offsets = new int[STRETCH + 1];

    /** Gives their number. */
    int find(byte[] bytes, int from, int length) {
        System.arraycopy(bytes, from, marks, 0, length);
        Arrays.fill(marks, length, STRETCH, (byte) 0);
        mark(marks);
        gather(marks, bits);
        return list(bits, offsets);
    }

    /** From the start of the stretch. */
    int offset(int feed) {
        return offsets[feed];
    }

    private static void mark(byte[] text) {
        for (int i = 0; i < text.length; i++) {
            int other = text[i] ^ '\n';
            text[i] = (byte) ((other - 1) & ~other & 0x80);
        }
    }

    private static void gather(byte[] marks, byte[] bits) {
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) ((Words.at(marks, i * Long.BYTES) * GATHER) >>> (Long.SIZE - Byte.SIZE));
        }
    }

    private static int list(byte[] bits, int[] offsets) {
        int count = 0;
        for (int i = 0; i < bits.length; i += Long.BYTES) {
            long feeds = Words.at(bits, i);
            int next = count;
            count += Long.bitCount(feeds);
            // Where there is none, what is written here is overwritten or not counted.
            do {
                offsets[next++] = i * Byte.SIZE + Long.numberOfTrailingZeros(feeds);
                feeds &= feeds - 1;
            } while (feeds != 0);
        }
        return count;
    }
}
