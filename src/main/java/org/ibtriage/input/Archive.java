package org.ibtriage.input;

import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.function.Supplier;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** An archive, read from front to back. */
interface Archive {
    enum Kind {
        FILE,
        ENCRYPTED,
        /** A folder, a link or a device. */
        OTHER
    }

    enum Storage {
        PLAIN,
        /** Its holes count as they are read, and cost nothing if they are skipped. */
        SPARSE,
        /** Even skipping it takes decoding. */
        PACKED
    }

    record Entry(String name, Kind kind, @Nullable Instant modified, Storage storage, InputStream content) {}

    static @Nullable Archive of(byte[] head, Supplier<InputStream> in) {
        if (TarArchiveInputStream.matches(head, head.length)) {
            return new TarArchive(in.get());
        }
        return ZipArchiveInputStream.matches(head, head.length) ? new ZipArchive(in.get()) : null;
    }

    /** Such as "tar archive". */
    String noun();

    /** Null at the end. */
    @Nullable
    Entry next() throws IOException;

    /** What was found wrong that did not stop the reading. */
    @Nullable
    String flaw();
}
