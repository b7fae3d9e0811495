package org.ibtriage.redact.alias;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.SecureRandom;
import java.util.Arrays;
import org.ibtriage.input.TemporaryFiles;

/** The map on disk. One run at a time holds it, and replaces it in one step by a longer one. */
public final class MapFile implements AutoCloseable {
    private static final String LOCK = ".ibtriage-lock";
    private static final long LARGEST = 1L << 30;

    private final String name;
    private final Path file;
    private final Path lockFile;
    private final AliasMap map = new AliasMap(new SecureRandom());
    private final FileChannel lock;
    private byte[] stored = new byte[0];

    private MapFile(Path given, Runnable beforeWaiting) throws IOException {
        name = given.toString();
        file = Files.exists(given) ? given.toRealPath() : given.toAbsolutePath();
        lockFile = file.resolveSibling("." + file.getFileName() + LOCK);
        requirePlain(given);
        lock = acquire(beforeWaiting);
    }

    /**
     * Reads the map, or starts an empty one, and keeps other runs from it until closed.
     *
     * @throws MapException if the file is something else, or cannot be read or written
     */
    public static MapFile hold(Path file, Runnable beforeWaiting) {
        try {
            MapFile held = new MapFile(file, beforeWaiting);
            Runtime.getRuntime().addShutdownHook(new Thread(held::close));
            try {
                held.stored = held.content();
                if (held.stored.length > 0) {
                    held.map.read(held.name, held.stored);
                }
                return held;
            } catch (IOException | RuntimeException failure) {
                held.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw refusal(file.toString(), "used", failure);
        }
    }

    /**
     * Reads a map without holding it.
     *
     * @throws MapException if there is no such map
     */
    public static AliasMap read(Path file) {
        try {
            requirePlain(file);
            AliasMap map = new AliasMap(new SecureRandom());
            map.read(file.toString(), Files.readAllBytes(file));
            return map;
        } catch (IOException failure) {
            throw refusal(file.toString(), "read", failure);
        }
    }

    public static boolean isLock(String fileName) {
        return fileName.endsWith(LOCK);
    }

    public AliasMap map() {
        return map;
    }

    /** Returns once the map is on the disk. */
    public void save() {
        try {
            if (!Arrays.equals(stored, content())) {
                throw new MapException(name + ": something else changed the map during this run; run it again");
            }
            // The JDK makes a temporary file for its owner alone.
            Path draft = Files.createTempFile(file.resolveSibling("."), ".ibtriage-", ".part");
            TemporaryFiles.deleteAtExit(draft);
            try {
                byte[] longer = map.stored();
                try (FileChannel out = FileChannel.open(draft, WRITE)) {
                    Channels.newOutputStream(out).write(longer);
                    out.force(true);
                }
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
                stored = longer;
            } finally {
                TemporaryFiles.delete(draft);
            }
            syncFolder();
        } catch (IOException failure) {
            throw refusal(name, "written", failure);
        }
    }

    /** A run that waits on the deleted lock sees by its byte that it must take a new one. */
    @Override
    public synchronized void close() {
        try (lock) {
            if (lock.isOpen() && TemporaryFiles.delete(lockFile)) {
                lock.write(ByteBuffer.allocate(1));
            }
        } catch (IOException failure) {
            throw refusal(name, "released", failure);
        }
    }

    private FileChannel acquire(Runnable beforeWaiting) throws IOException {
        while (true) {
            FileChannel channel = FileChannel.open(lockFile, CREATE, WRITE);
            if (channel.tryLock() == null) {
                beforeWaiting.run();
                channel.lock();
            }
            if (channel.size() == 0) {
                return channel;
            }
            channel.close();
        }
    }

    private byte[] content() throws IOException {
        return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    }

    private void syncFolder() {
        try (FileChannel folder = FileChannel.open(file.resolveSibling("."), READ)) {
            folder.force(true);
        } catch (IOException notOnThisSystem) {
            // Windows cannot open a folder, and needs no help to keep a rename.
        }
    }

    private static void requirePlain(Path file) throws IOException {
        if (Files.exists(file) && (!Files.isRegularFile(file) || Files.size(file) > LARGEST)) {
            throw new MapException(file + ": this is not a map of ibtriage's, and was left as it is");
        }
    }

    private static MapException refusal(String file, String verb, IOException failure) {
        String cause = failure instanceof AccessDeniedException
                ? "permission denied"
                : failure instanceof NoSuchFileException ? "no such file or folder" : failure.getMessage();
        return new MapException(file + ": the map cannot be " + verb + ": " + cause);
    }
}
