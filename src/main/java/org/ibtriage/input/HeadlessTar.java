package org.ibtriage.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;

/**
 * The search for a tar archive whose first header was destroyed. Taken for one text, its files would lose their hosts
 * and times.
 *
 * @param rest from the first sound header on, or all of the file if there is none
 */
record HeadlessTar(boolean found, InputStream rest) {
    /** How far the second header may lie. A bundle opens with its manifest. */
    private static final int REACH = 1 << 20;

    private static final int RECORD = TarConstants.DEFAULT_RCDSIZE;

    /** @param head the first bytes of the stream, which still holds them */
    static HeadlessTar in(String path, InputStream file, byte[] head) throws IOException {
        // A firmware image may hold a tar archive too. Text has no NUL, and what is left of a header nearly always has.
        boolean givenAsArchive = !path.contains("/") || PathNames.isOfArchive(path);
        if (!givenAsArchive || IntStream.range(0, head.length).allMatch(i -> head[i] != 0)) {
            return new HeadlessTar(false, file);
        }
        byte[] start = file.readNBytes(REACH);
        for (int at = RECORD; at + RECORD <= start.length; at += RECORD) {
            if (TarArchiveInputStream.matches(Arrays.copyOfRange(start, at, at + RECORD), RECORD)) {
                return new HeadlessTar(true, joined(start, at, file));
            }
        }
        return new HeadlessTar(false, joined(start, 0, file));
    }

    private static InputStream joined(byte[] start, int from, InputStream rest) {
        return new SequenceInputStream(new ByteArrayInputStream(start, from, start.length - from), rest);
    }
}
