package org.ibtriage.parse.envelope;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cuts a stream wherever an export of another form begins. It reads as one part, up to {@link #nextPart}. */
final class ExportParts extends InputStream {
    private final InputStream in;
    private final byte[] buffer = new byte[4 * ExportForm.LOOKAHEAD];
    private int position;
    /** The bytes before this offset belong to the current part. */
    private int cleared;

    private int filled;
    private boolean ended;
    private boolean atLineStart = true;
    private boolean atPartStart;
    private long line;
    private ExportForm form;
    private @Nullable ExportForm next;

    ExportParts(InputStream in, long firstLine, ExportForm first) {
        this.in = in;
        line = firstLine;
        form = first;
    }

    ExportForm form() {
        return form;
    }

    /** The number of the part's first line, until it is read. */
    long line() {
        return line;
    }

    /** After a part has been read to its end. */
    boolean nextPart() {
        if (next == null) {
            return false;
        }
        form = next;
        next = null;
        atPartStart = true;
        return true;
    }

    @Override
    public int read() throws IOException {
        return hasBytes() ? buffer[position++] & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!hasBytes()) {
            return -1;
        }
        int count = Math.min(length, cleared - position);
        System.arraycopy(buffer, position, into, offset, count);
        position += count;
        return count;
    }

    private boolean hasBytes() throws IOException {
        if (position == cleared && next == null) {
            refill();
            clearLines();
        }
        return position < cleared;
    }

    private void refill() throws IOException {
        if (!ended && filled - position <= ExportForm.LOOKAHEAD) {
            System.arraycopy(buffer, position, buffer, 0, filled - position);
            filled -= position;
            position = cleared = 0;
            // A stream that breaks off still gives what came before.
            while (!ended && filled <= ExportForm.LOOKAHEAD) {
                int count = in.read(buffer, filled, buffer.length - filled);
                filled += Math.max(count, 0);
                ended = count < 0;
            }
        }
    }

    private void clearLines() {
        for (int end = ended ? filled : filled - ExportForm.LOOKAHEAD; cleared < end; cleared++) {
            if (atLineStart && !atPartStart) {
                next = opening().orElse(null);
                if (next != null) {
                    return;
                }
            }
            atPartStart = false;
            atLineStart = buffer[cleared] == '\n';
            line += atLineStart ? 1 : 0;
        }
    }

    private Optional<ExportForm> opening() {
        if (form == ExportForm.Kind.TEXT && line <= LogExport.TOP_LINES) {
            String below = new String(buffer, cleared, Math.min(filled - cleared, ExportForm.LOOKAHEAD), UTF_8);
            Optional<ExportForm> header = below.lines().findFirst().flatMap(CsvRows.Header::of);
            if (header.isPresent()) {
                return header;
            }
        }
        // Amid other text such a row is decoded by itself, but amid CSV it would be cut into cells.
        if (form instanceof CsvRows.Header && isJsonLine()) {
            return Optional.of(ExportForm.Kind.JSON);
        }
        return ExportForm.at(buffer, cleared, filled).filter(found -> found != form);
    }

    /** Within a cell, the quotation mark would be doubled. */
    private boolean isJsonLine() {
        return cleared + 2 < filled
                && buffer[cleared] == '{'
                && buffer[cleared + 1] == '"'
                && buffer[cleared + 2] != '"';
    }
}
