package org.ibtriage.input;

import java.util.Arrays;

/** Counts what one walk has used, and refuses the input when it passes a limit. */
final class Budget {
    /** A smaller input counts as this large, since a high ratio does no harm until much comes of it. */
    private static final long SMALLEST_INPUT = 2 << 20;

    /** One block of a file system. */
    private static final byte[] HOLE = new byte[4096];

    private final Limits limits;
    private long stored;
    private long expanded;
    private long entries;

    Budget(Limits limits) {
        this.limits = limits;
    }

    /** Counts bytes from a disk or a pipe. Java cannot ask where a sparse file has holes, so zeros are taken for one. */
    void read(String name, byte[] bytes, int offset, int count) {
        if (isHole(bytes, offset, count)) {
            expand(name, count);
        } else {
            stored += count;
        }
    }

    /** The ratio is to what has been read so far, so that a large bomb is refused as early as a small one. */
    void expand(String name, int count) {
        expanded += count;
        limits.require(Limit.EXPANDED_SIZE, expanded, name);
        limits.require(Limit.EXPANSION_RATIO, (expanded - 1) / Math.max(stored, SMALLEST_INPUT) + 1, name);
    }

    void enter(String name) {
        limits.require(Limit.ENTRIES, ++entries, name);
    }

    private static boolean isHole(byte[] bytes, int offset, int count) {
        for (int done = 0; done < count; done += HOLE.length) {
            int length = Math.min(HOLE.length, count - done);
            if (!Arrays.equals(bytes, offset + done, offset + done + length, HOLE, 0, length)) {
                return false;
            }
        }
        return true;
    }
}
