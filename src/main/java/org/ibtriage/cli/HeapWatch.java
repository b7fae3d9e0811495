package org.ibtriage.cli;

import java.time.Duration;

/** Notices a heap that stays full. Java would collect garbage for minutes before it gave up by itself. */
final class HeapWatch {
    static final int PATIENCE = 20;

    private static final Duration INTERVAL = Duration.ofMillis(100);
    private static final double FULL = 0.9;

    private int fullInARow;

    /** Calls back from a thread of its own. */
    static void start(Runnable exhausted) {
        Thread thread = new Thread(() -> new HeapWatch().watch(exhausted), "heap watch");
        thread.setDaemon(true);
        thread.start();
    }

    /** Takes one sample, and says whether the heap has now been full for long. */
    boolean staysFull(double share) {
        fullInARow = share > FULL ? fullInARow + 1 : 0;
        return fullInARow >= PATIENCE;
    }

    private void watch(Runnable exhausted) {
        try {
            while (!staysFull(shareInUse()) || !staysFull(shareAfterCollecting())) {
                Thread.sleep(INTERVAL.toMillis());
            }
            exhausted.run();
        } catch (InterruptedException | OutOfMemoryError overtaken) {
            // The work fails by itself, and says why.
        }
    }

    private static double shareAfterCollecting() {
        System.gc();
        return shareInUse();
    }

    private static double shareInUse() {
        Runtime java = Runtime.getRuntime();
        return (double) (java.totalMemory() - java.freeMemory()) / java.maxMemory();
    }
}
