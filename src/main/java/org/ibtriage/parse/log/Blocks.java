package org.ibtriage.parse.log;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Iterator;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stream into indexed blocks. A second thread reads ahead, and indexes whenever it can read no further, so both
 * cores are busy whether unpacking, searching or matching is the slowest step.
 */
final class Blocks {
    /** Enough to keep a decompressor at work while the caller's thread waits for a core. */
    static final int AHEAD = 48;
    /** In a storm, an indexed block takes ten times its size. */
    private static final int INDEXED_AHEAD = 4;

    private record Filled(
            Block block, boolean last, @Nullable Throwable failure) {}

    private final InputStream in;
    private final BlockingQueue<Filled> filled = new LinkedBlockingQueue<>();
    private final BlockingQueue<Block> free = new LinkedBlockingQueue<>();
    private final byte[] unfinished = new byte[LogScanner.LONGEST_LINE];
    private Signatures signatures;
    private int unfinishedLength;
    private int made;
    private volatile boolean stopped;

    Blocks(InputStream in, Signatures signatures) {
        this.in = in;
        this.signatures = signatures;
    }

    /** Hands over the blocks in order, on the caller's thread. When it returns or throws, nothing reads the stream. */
    void forEach(Consumer<Block> reader) throws IOException {
        Filled first = fill(new Block());
        if (first.last) {
            handOver(first, reader);
            return;
        }
        signatures = signatures.tunedTo(first.block.bytes);
        Thread ahead = new Thread(this::readAhead, "log reader");
        ahead.setDaemon(true);
        ahead.start();
        try {
            try {
                for (Filled next = first; handOver(next, reader); next = filled.take()) {
                    free.add(next.block);
                }
            } finally {
                // An interrupt would close the file, of which the caller may want the rest.
                stopped = true;
                free.add(first.block);
                ahead.join();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    /** Whether more is to come. */
    private boolean handOver(Filled next, Consumer<Block> reader) throws IOException {
        next.block.index(signatures);
        reader.accept(next.block);
        if (next.failure instanceof IOException failure) {
            throw failure;
        } else if (next.failure instanceof RuntimeException failure) {
            throw failure;
        } else if (next.failure instanceof Error failure) {
            throw failure;
        }
        return !next.last;
    }

    private void readAhead() {
        try {
            for (Block block = nextFree(); !stopped; block = nextFree()) {
                Filled next = fill(block);
                filled.add(next);
                if (next.last) {
                    return;
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private Block nextFree() throws InterruptedException {
        if (free.isEmpty() && made < AHEAD) {
            made++;
            return new Block();
        }
        Iterator<Filled> waiting = filled.iterator();
        // The first is left to the caller, who would otherwise wait for it.
        for (int place = 0; place < INDEXED_AHEAD && free.isEmpty() && waiting.hasNext(); place++) {
            Block block = waiting.next().block;
            if (place > 0) {
                indexAhead(block);
            }
        }
        return free.take();
    }

    private void indexAhead(Block block) {
        try {
            block.index(signatures);
        } catch (RuntimeException | Error failure) {
            // The caller tries again, and fails in its turn.
        }
    }

    /** A failure ends the log, and is passed on after what was read before it. */
    private Filled fill(Block block) {
        int length = unfinishedLength;
        System.arraycopy(unfinished, 0, block.bytes, 0, length);
        try {
            int count = 0;
            while (count >= 0 && length < Block.SIZE) {
                count = in.read(block.bytes, length, Block.SIZE - length);
                length += Math.max(count, 0);
            }
            int used = block.fill(length, count < 0);
            unfinishedLength = length - used;
            System.arraycopy(block.bytes, used, unfinished, 0, unfinishedLength);
            return new Filled(block, count < 0, null);
        } catch (IOException | RuntimeException | Error failure) {
            block.fill(length, false);
            return new Filled(block, true, failure);
        }
    }
}
