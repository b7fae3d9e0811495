package org.ibtriage.parse.envelope;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.ibtriage.parse.text.Line;
import org.ibtriage.value.Citation;
import org.jspecify.annotations.Nullable;

/** Reads {@code journalctl -o export}: a field to a line, and an empty line after each entry. */
final class JournalRows {
    /** Bytes. Of a longer value, only the start is kept. */
    private static final int LONGEST_VALUE = 1 << 20;

    private static final Pattern NAME = Pattern.compile("[A-Z_][A-Z0-9_]*");
    private static final Pattern START = Pattern.compile("__(?:CURSOR|REALTIME_TIMESTAMP)=");

    private final InputStream in;
    private final String file;
    private long line;

    JournalRows(InputStream in, String file, long firstLine) {
        this.line = firstLine;
        this.in = new BufferedInputStream(in);
        this.file = file;
    }

    static boolean opens(String line) {
        return START.matcher(line).lookingAt();
    }

    /**
     * Streams the entries.
     *
     * @param others gets the lines that are no fields, such as a prompt or a tool's output
     */
    void read(Consumer<Row> rows, Consumer<Line> others, Consumer<String> problems) throws IOException {
        Row row = new Row();
        long number = line;
        for (String text = readLine(); text != null; number = line, text = readLine()) {
            int equals = text.indexOf('=');
            String name = equals < 0 ? text : text.substring(0, equals);
            if (text.isBlank()) {
                rows.accept(row);
                row = new Row();
            } else if (!NAME.matcher(name).matches()) {
                others.accept(Line.of(file, number, text));
            } else if (equals >= 0) {
                row.put(name, text.substring(equals + 1), List.of(new Citation(file, number, text)));
            } else if (!readBinary(name, row)) {
                problems.accept("line " + number + ": the field " + name + " is cut or damaged");
            }
        }
        rows.accept(row);
    }

    /** A value with control characters follows its name as a length of eight bytes, and that many bytes. */
    private boolean readBinary(String name, Row row) throws IOException {
        in.mark(Long.BYTES);
        byte[] size = in.readNBytes(Long.BYTES);
        long length = size.length < Long.BYTES
                ? -1
                : ByteBuffer.wrap(size).order(ByteOrder.LITTLE_ENDIAN).getLong();
        if (length < 0 || length > Integer.MAX_VALUE) {
            in.reset();
            return false;
        }
        for (byte b : size) {
            line += b == '\n' ? 1 : 0;
        }
        long first = line;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (long left = length; left > 0; left--) {
            int b = read();
            if (b < 0) {
                return false;
            }
            keep(b, bytes);
        }
        readLine();
        String value = bytes.toString(UTF_8);
        List<Citation> place = new ArrayList<>();
        for (String part : value.split("\n", -1)) {
            place.add(new Citation(file, first + place.size(), part));
        }
        row.put(name, value.replace('\r', ' '), place);
        return true;
    }

    private @Nullable String readLine() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int b = read();
        for (; b >= 0 && b != '\n'; b = read()) {
            keep(b, bytes);
        }
        return b < 0 && bytes.size() == 0 ? null : bytes.toString(UTF_8).stripTrailing();
    }

    private int read() throws IOException {
        int b = in.read();
        line += b == '\n' ? 1 : 0;
        return b;
    }

    private static void keep(int b, ByteArrayOutputStream bytes) {
        if (bytes.size() < LONGEST_VALUE) {
            bytes.write(b);
        }
    }
}
