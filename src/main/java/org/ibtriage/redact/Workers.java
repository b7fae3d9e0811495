package org.ibtriage.redact;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.ibtriage.redact.text.Rewrite;
import org.ibtriage.redact.text.Searcher;

/** Searches a few blocks at once, and hands the results back in order on the caller's thread. */
final class Workers implements AutoCloseable {
    /** What the search of one block takes at worst, if it is all escapes and wraps. */
    private static final long MEMORY_EACH = 64L << 20;

    /** A login node's other cores are not ours. */
    private static final int MOST = 4;
    /** A shorter block is searched sooner than another thread wakes up. */
    private static final int WORTH_A_THREAD = 512;

    private final int threads = (int) Math.max(
            1,
            Math.min(
                    Math.min(MOST, Runtime.getRuntime().availableProcessors()),
                    Runtime.getRuntime().maxMemory() / MEMORY_EACH - 1));
    private final ExecutorService pool = Executors.newFixedThreadPool(threads);
    private final Queue<IORunnable> waiting = new ArrayDeque<>();

    void search(String block, boolean small, Searcher searcher, IOConsumer<Rewrite> then) throws IOException {
        CompletableFuture<Rewrite> result = CompletableFuture.supplyAsync(
                () -> new Rewrite(block, small, searcher), block.length() < WORTH_A_THREAD ? Runnable::run : pool);
        afterwards(() -> then.accept(joined(result)));
    }

    /** Takes the step once all that was started before it is done. */
    void afterwards(IORunnable step) throws IOException {
        waiting.add(step);
        while (waiting.size() > 2 * threads) {
            waiting.remove().run();
        }
    }

    void finish() throws IOException {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }

    private static Rewrite joined(CompletableFuture<Rewrite> result) {
        try {
            return result.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException own ? own : failure;
        }
    }
}
