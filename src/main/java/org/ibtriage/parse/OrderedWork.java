package org.ibtriage.parse;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** Does work on all cores, and hands the results back on the caller's thread, in the order in which it was given. */
public final class OrderedWork implements AutoCloseable {
    /** A share of the heap for the input of work that waits; what it becomes takes several times as much. */
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 32;

    private static final int MOST_WAITING = 256;

    private static final int QUEUED_FOR_A_THREAD = 8;

    /** Less input is done with sooner than another thread wakes up. */
    private static final int WORTH_A_THREAD = 512;

    private record Waiting<T>(CompletableFuture<T> result, IOConsumer<T> next, long bytes) {
        void finish() throws IOException {
            try {
                next.accept(result.join());
            } catch (CompletionException failure) {
                if (failure.getCause() instanceof Error error) {
                    throw error;
                }
                throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
            }
        }
    }

    private final ThreadPoolExecutor threads;
    private final Deque<Waiting<?>> waiting = new ArrayDeque<>();
    private long bytesWaiting;
    private volatile @Nullable OutOfMemoryError fullHeap;

    /**
     * Uses all cores, or so many beside the caller's if there are more. A caller that is ahead does work itself, so that
     * little input waits: each collection of garbage would copy it.
     */
    public OrderedWork(long mostThreads) {
        int count = (int) Math.max(1, Math.min(Runtime.getRuntime().availableProcessors() - 1, mostThreads));
        threads = new ThreadPoolExecutor(
                count,
                count,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(QUEUED_FOR_A_THREAD * count),
                work -> {
                    Thread thread = new Thread(work, "worker");
                    thread.setDaemon(true);
                    return thread;
                },
                new ThreadPoolExecutor.CallerRunsPolicy());
    }

    /** Starts work that holds on to so many bytes of input. */
    public <T> void submit(long bytes, Supplier<T> work, IOConsumer<T> next) throws IOException {
        Executor executor = bytes < WORTH_A_THREAD ? Runnable::run : threads;
        add(new Waiting<>(CompletableFuture.supplyAsync(() -> unlessHeapWasFull(work), executor), next, bytes));
    }

    /** Java collects garbage for many seconds before it gives up, and would do so again for each piece of work. */
    private <T> T unlessHeapWasFull(Supplier<T> work) {
        OutOfMemoryError earlier = fullHeap;
        if (earlier != null) {
            throw earlier;
        }
        try {
            return work.get();
        } catch (OutOfMemoryError failure) {
            fullHeap = failure;
            throw failure;
        }
    }

    /** Runs a step once all earlier results have been handed back. */
    public void afterwards(IORunnable step) throws IOException {
        add(new Waiting<>(CompletableFuture.completedFuture(step), IORunnable::run, 0));
    }

    /** Hands back all results, and throws what the work threw. */
    public void finish() throws IOException {
        while (!waiting.isEmpty()) {
            finishOldest();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void add(Waiting<?> work) throws IOException {
        waiting.add(work);
        bytesWaiting += work.bytes;
        while (!waiting.isEmpty()
                && (waiting.element().result.isDone() || waiting.size() > MOST_WAITING || bytesWaiting > MOST_BYTES)) {
            finishOldest();
        }
    }

    private void finishOldest() throws IOException {
        Waiting<?> oldest = waiting.remove();
        bytesWaiting -= oldest.bytes;
        // A few large files never fill the queue, and the caller's core would idle.
        for (Runnable queued;
                !oldest.result.isDone() && (queued = threads.getQueue().poll()) != null; ) {
            queued.run();
        }
        oldest.finish();
    }
}
