package org.ibtriage.input;

import org.jspecify.annotations.Nullable;

/** Tells another thread how far the reading has come. The reader pays for it once a block. */
public final class Meter {
    /**
     * One moment of the reading.
     *
     * @param bytes read so far from that file on disk, or from the pipe
     * @param size of that file; {@link #PIPE} if it is not known
     */
    public record Position(String file, long bytes, long size) {
        public boolean isPipe() {
            return size == PIPE;
        }
    }

    static final long PIPE = -1;

    private volatile @Nullable Position position;

    /** Null unless something is being read. */
    public @Nullable Position position() {
        return position;
    }

    void start(String file, long size) {
        position = new Position(file, 0, size);
    }

    /** Names the file within the archive that is being read. */
    void enter(String file) {
        Position now = position;
        if (now != null) {
            position = new Position(file, now.bytes, now.size);
        }
    }

    void advance(int bytes) {
        Position now = position;
        if (now != null) {
            position = new Position(now.file, now.bytes + bytes, now.size);
        }
    }

    void stop() {
        position = null;
    }
}
