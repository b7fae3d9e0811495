package org.ibtriage.parse.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.SequenceInputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.commons.io.function.IOConsumer;
import org.ibtriage.input.FileText;
import org.ibtriage.parse.signature.LineMatcher;
import org.ibtriage.parse.signature.Signatures;
import org.jspecify.annotations.Nullable;

/**
 * Hands out a stream as indexed blocks, with the help of a second thread. Either thread indexes the block that it has
 * just filled, while the bytes are in its core's cache. Only a caller that would be idle, as behind a decompressor,
 * gets a block to index from the other.
 */
final class Blocks {
    /** Enough to keep one thread at work while the other waits for a core. */
    static final int AHEAD = 48;
    /** In a storm, an indexed block takes ten times its size, and each collection copies all that wait. */
    private static final int ANCHORED_AHEAD = 1600;

    /** A thread reads all its small files into one block, which so stays in its cache. */
    private static final ThreadLocal<Block> OWN = ThreadLocal.withInitial(() -> new Block(Block.SIZE));

    private final BlockFiller filler;
    /** Files that are held whole are read side by side, each by one thread. */
    private final boolean alone;

    private final Block first;
    private final Signatures signatures;
    private final List<InputStream> left = new ArrayList<>();

    // Guarded by this.
    private final Deque<Block> filled = new ArrayDeque<>(AHEAD);
    /** The most recent first, since it is still in the cache. */
    private final Deque<Block> free = new ArrayDeque<>();

    private @Nullable Block helpersBlock;
    private int anchoredAhead;
    private boolean filling;
    private boolean callerWaits;
    private boolean ended;

    Blocks(FileText text, int longestLine, Signatures signatures) {
        this.filler = new BlockFiller(text.bytes(), longestLine);
        this.signatures = signatures;
        alone = text.isWhole();
        first = alone ? OWN.get() : new Block(Block.SIZE);
    }

    /**
     * Hands over the blocks in order, on the caller's thread. When it returns or throws, nothing reads the stream.
     *
     * @param reader gives the number of lines that it has taken, and gets no further block once that is not all
     * @param rest then gets the bytes from the first line that was left
     */
    void forEach(ToIntFunction<Block> reader, IOConsumer<InputStream> rest) throws IOException {
        if (alone) {
            while (left.isEmpty() && !filler.hasEnded()) {
                first.clear();
                filler.fill(first);
                first.index(signatures, null);
                offer(first, reader);
            }
        } else {
            filler.fill(first);
            ended = filler.hasEnded();
            filled.add(first);
            try {
                share(reader);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
        }
        if (!left.isEmpty()) {
            filled.forEach(block -> left.add(block.from(0)));
            left.add(filler.rest());
            rest.accept(new SequenceInputStream(Collections.enumeration(left)));
        }
        filler.throwFailure();
    }

    private boolean offer(Block block, ToIntFunction<Block> reader) {
        int taken = reader.applyAsInt(block);
        if (taken < block.count()) {
            left.add(block.from(taken));
        }
        return left.isEmpty();
    }

    private void share(ToIntFunction<Block> reader) throws InterruptedException {
        Thread helper = new Thread(this::help, "log reader");
        helper.setDaemon(true);
        helper.start();
        LineMatcher matcher = new LineMatcher(signatures);
        try {
            for (Block block = callersNext(); block != null; block = callersNext()) {
                if (block.isEmpty()) {
                    filler.fill(block);
                    queue(block);
                    indexAhead(block, matcher);
                } else {
                    block.index(signatures, matcher);
                    if (!offer(block, reader)) {
                        return;
                    }
                    release(block);
                }
            }
        } finally {
            // An interrupt would close the file, of which the caller may want the rest.
            end();
            helper.join();
        }
    }

    private void help() {
        LineMatcher matcher = new LineMatcher(signatures);
        try {
            for (Block block = helpersNext(); block != null; block = helpersNext()) {
                filler.fill(block);
                if (queueAndKeep(block)) {
                    indexAhead(block, matcher);
                }
            }
        } catch (InterruptedException | OutOfMemoryError failure) {
            // The caller goes on alone.
        }
    }

    private void indexAhead(Block block, LineMatcher matcher) {
        try {
            block.index(signatures, matcher);
        } catch (RuntimeException | Error failure) {
            // The caller tries again, and fails in its turn.
        }
        indexed(block);
    }

    /** The next block in order if it is ready, or else an empty one to fill. Null at the end. */
    private synchronized @Nullable Block callersNext() throws InterruptedException {
        while (filled.isEmpty() || filled.peek() == helpersBlock) {
            if (mayFill()) {
                return claim();
            } else if (ended && filled.isEmpty()) {
                return null;
            }
            callerWaits = true;
            wait();
            callerWaits = false;
        }
        Block next = filled.remove();
        anchoredAhead -= next.anchoredCount();
        return next;
    }

    private synchronized @Nullable Block helpersNext() throws InterruptedException {
        while (!ended && !mayFill()) {
            wait();
        }
        return ended ? null : claim();
    }

    private boolean mayFill() {
        return !ended && !filling && filled.size() < AHEAD && anchoredAhead < ANCHORED_AHEAD;
    }

    private Block claim() {
        Block block = free.isEmpty() ? new Block(Block.SIZE) : free.pop();
        filling = true;
        return block;
    }

    private synchronized void queue(Block block) {
        filled.add(block);
        filling = false;
        ended |= filler.hasEnded();
        notifyAll();
    }

    /** Whether the helper is to index the block itself. */
    private synchronized boolean queueAndKeep(Block block) {
        queue(block);
        helpersBlock = callerWaits ? null : block;
        return helpersBlock != null;
    }

    private synchronized void indexed(Block block) {
        anchoredAhead += block.anchoredCount();
        if (block == helpersBlock) {
            helpersBlock = null;
            notifyAll();
        }
    }

    private synchronized void release(Block block) {
        block.clear();
        free.push(block);
        notifyAll();
    }

    private synchronized void end() {
        ended = true;
        notifyAll();
    }
}
