package org.ibtriage.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.io.function.IOSupplier;

/** Files that must not outlast the run, even if Ctrl-C ends it. Unlike java.io.File, it serves any file system. */
public final class TemporaryFiles {
    /** The newest first, so that a folder comes after its files. */
    private static final Deque<Path> PENDING = new ConcurrentLinkedDeque<>();

    private static final Lock EXIT = new ReentrantLock();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(TemporaryFiles::deleteAll));
    }

    private TemporaryFiles() {}

    public static void deleteAtExit(Path file) {
        PENDING.addFirst(file);
    }

    /** Takes a short step wholly before the deletions at the exit, or never. Java runs on beside them. */
    public static <T> T uninterrupted(IOSupplier<T> step) throws IOException {
        EXIT.lock();
        try {
            return step.get();
        } finally {
            EXIT.unlock();
        }
    }

    /** True if this call deleted it. */
    public static boolean delete(Path file) {
        try {
            boolean deleted = Files.deleteIfExists(file);
            PENDING.remove(file);
            return deleted;
        } catch (IOException stillInUse) {
            // It is tried again at the exit, and must not hide why the run is ending.
            return false;
        }
    }

    @SuppressWarnings("LockNotBeforeTry") // It is kept until the process ends.
    private static void deleteAll() {
        EXIT.lock();
        PENDING.forEach(TemporaryFiles::delete);
    }
}
