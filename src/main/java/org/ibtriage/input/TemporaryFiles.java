package org.ibtriage.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Files that must not outlast the run, even if Ctrl-C ends it. Unlike java.io.File, it serves any file system. */
public final class TemporaryFiles {
    private static final Set<Path> PENDING = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> PENDING.forEach(TemporaryFiles::delete)));
    }

    private TemporaryFiles() {}

    public static void deleteAtExit(Path file) {
        PENDING.add(file);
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
}
