package org.ibtriage.parse.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into blocks, and carries each block's unfinished line over to the next. One thread has it at a time. */
final class BlockFiller {
    private final InputStream in;
    private final int longestLine;
    private byte[] unfinished = new byte[0];
    private boolean ended;
    private @Nullable Throwable failure;

    /** @param longestLine a block grows to hold a line of so many bytes; a longer line is cut into pieces */
    BlockFiller(InputStream in, int longestLine) {
        this.in = in;
        this.longestLine = longestLine;
    }

    /** A failure ends the file, and the block keeps the lines that were read before it. */
    void fill(Block block) {
        int length = unfinished.length;
        try {
            int size = Math.max(Block.SIZE, 2 * length);
            makeRoom(block, size);
            System.arraycopy(unfinished, 0, block.bytes, 0, length);
            int used = 0;
            while (used == 0 && !ended) {
                while (!ended && length < size) {
                    int count = in.read(block.bytes, length, size - length);
                    length += Math.max(count, 0);
                    ended = count < 0;
                }
                used = ended ? length : endOfLines(block.bytes, length);
                if (used == 0 && length > longestLine) {
                    used = length;
                } else if (used == 0 && !ended) {
                    size *= 2;
                    makeRoom(block, size);
                }
            }
            block.fill(used, ended);
            unfinished = Arrays.copyOfRange(block.bytes, used, length);
        } catch (IOException | RuntimeException | Error thrown) {
            block.fill(endOfLines(block.bytes, Math.min(length, block.bytes.length)), true);
            ended = true;
            failure = thrown;
        }
    }

    private static void makeRoom(Block block, int size) {
        if (block.bytes.length < size) {
            block.bytes = Arrays.copyOf(block.bytes, size);
        }
    }

    /** After the last line feed; or, as in an endless progress bar, after a carriage return that none can follow. */
    private static int endOfLines(byte[] bytes, int length) {
        int end = length;
        while (end > 0 && bytes[end - 1] != '\n' && (bytes[end - 1] != '\r' || end == length)) {
            end--;
        }
        return end;
    }

    /** What no block has been filled with. */
    InputStream rest() {
        return ended
                ? InputStream.nullInputStream()
                : new SequenceInputStream(new ByteArrayInputStream(unfinished), in);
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
