package org.ibtriage.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.ibtriage.input.TemporaryFiles;

/**
 * Writes files under temporary names, and moves them into place only when all are complete. A full disk or Ctrl-C so
 * leaves no half-written report and harms no earlier one.
 */
final class OutputFiles {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    record Output(Path file, Content content) {}

    private OutputFiles() {}

    /** Refuses a folder that cannot be made or written, before any long work is done. It creates nothing. */
    static void requireWritable(Path folder) {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new UsageException("cannot write to " + folder + ": " + existing
                    + (Files.isDirectory(existing) ? " is not writable" : " is not a folder")
                    + "; choose another place with -o");
        }
    }

    static void write(List<Output> outputs) {
        List<Path> drafts = new ArrayList<>();
        try {
            for (Output output : outputs) {
                Path draft = draftOf(output.file());
                drafts.add(draft);
                write(output, draft);
            }
            for (int i = 0; i < outputs.size(); i++) {
                move(drafts.get(i), outputs.get(i).file());
            }
        } finally {
            drafts.forEach(TemporaryFiles::delete);
        }
    }

    /** Not a temporary file of the JDK's, which only its owner could read. */
    private static Path draftOf(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new UsageException("cannot write " + file + ": it exists and is not a plain file");
        }
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path draft = file.toAbsolutePath().resolveSibling(".ibtriage-" + unique + ".part");
        TemporaryFiles.deleteAtExit(draft);
        return draft;
    }

    private static void write(Output output, Path draft) {
        try {
            Path folder = Objects.requireNonNull(draft.getParent());
            // Java 17 refuses to "create" a folder that exists as a link.
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW))) {
                output.content().writeTo(out);
            }
        } catch (IOException failure) {
            throw refusal(output.file(), failure);
        }
    }

    private static void move(Path draft, Path file) {
        try {
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException failure) {
            throw refusal(file, failure);
        }
    }

    private static UsageException refusal(Path file, IOException failure) {
        String cause = failure.getMessage();
        if (failure instanceof AccessDeniedException) {
            cause = "permission denied";
        } else if (failure instanceof FileSystemException refused && refused.getReason() != null) {
            cause = refused.getReason();
        }
        return new UsageException("cannot write " + file + ": " + cause);
    }
}
