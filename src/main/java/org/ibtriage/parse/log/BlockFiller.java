package org.ibtriage.parse.log;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into blocks, and carries each block's unfinished line over to the next. One thread has it at a time. */
final class BlockFiller {
    private final InputStream in;
    private final byte[] unfinished = new byte[LogScanner.LONGEST_LINE];
    private int unfinishedLength;
    private boolean ended;
    private @Nullable Throwable failure;

    BlockFiller(InputStream in) {
        this.in = in;
    }

    /** A failure ends the log, and the block keeps what was read before it. */
    void fill(Block block) {
        int length = unfinishedLength;
        System.arraycopy(unfinished, 0, block.bytes, 0, length);
        try {
            while (!ended && length < Block.SIZE) {
                int count = in.read(block.bytes, length, Block.SIZE - length);
                length += Math.max(count, 0);
                ended = count < 0;
            }
            int used = block.fill(length, ended);
            unfinishedLength = length - used;
            System.arraycopy(block.bytes, used, unfinished, 0, unfinishedLength);
        } catch (IOException | RuntimeException | Error thrown) {
            block.fill(length, false);
            ended = true;
            failure = thrown;
        }
    }

    boolean hasEnded() {
        return ended;
    }

    void throwFailure() throws IOException {
        if (failure instanceof IOException thrown) {
            throw thrown;
        } else if (failure instanceof RuntimeException thrown) {
            throw thrown;
        } else if (failure instanceof Error thrown) {
            throw thrown;
        }
    }
}
