package org.ibtriage.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a zip archive without its directory, so that a cut one still gives its first files, and checks each CRC. */
final class ZipArchive implements Archive {
    private final ZipArchiveInputStream zip;
    private final CheckedInputStream content;
    private @Nullable ZipArchiveEntry current;
    private @Nullable String flaw;

    ZipArchive(InputStream in) {
        zip = new ZipArchiveInputStream(in, "UTF-8", true, true);
        content = new CheckedInputStream(zip, new CRC32());
    }

    @Override
    public String noun() {
        return "zip archive";
    }

    @Override
    public @Nullable Entry next() throws IOException {
        ZipArchiveEntry previous = current;
        if (previous != null) {
            content.transferTo(OutputStream.nullOutputStream());
        }
        // A CRC that follows its data is known only once the next entry has been asked for.
        ZipArchiveEntry entry = zip.getNextEntry();
        if (previous != null && previous.getCrc() != content.getChecksum().getValue()) {
            flaw = "the zip archive is corrupt (" + previous.getName() + " has a wrong checksum)";
        }
        content.getChecksum().reset();
        if (entry == null) {
            return null;
        }
        boolean readable = zip.canReadEntryData(entry);
        current = readable ? entry : null;
        Kind kind = entry.isDirectory() ? Kind.OTHER : readable ? Kind.FILE : Kind.ENCRYPTED;
        // Zip times have no zone, so they would depend on the machine that reads them.
        return new Entry(entry.getName(), kind, null, readable ? Storage.PACKED : Storage.PLAIN, content);
    }

    @Override
    public @Nullable String flaw() {
        return flaw;
    }
}
