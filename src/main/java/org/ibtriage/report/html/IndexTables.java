package org.ibtriage.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.ibtriage.report.view.SearchIndex;
import org.ibtriage.report.view.Templates;
import org.ibtriage.report.view.Templates.Verbatim;
import org.jspecify.annotations.Nullable;

/**
 * Packs tables for the page's script. Each column is one line: table, name, kind and cells, with tabs between them. A
 * number is stored as its distance from the one above, which makes the 180,000 ports of a large fabric deflate well.
 */
public final class IndexTables {
    /** No letter or digit: by chance they would spell an alias, which {@code reveal} would replace. */
    private static final String HEX_DIGITS = "!#$%()*+,;=?^|~-";

    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<String, Integer> textNumbers = new HashMap<>();
    private final StringBuilder texts = new StringBuilder();

    /** Holds bytes: a StringBuilder makes a dozen calls for each cell, and a run ends before Java has inlined them. */
    private static final class Column {
        private static final int LONGEST_NUMBER = 20;

        final String title;
        byte[] line;
        int length;
        int rows;
        long above;

        @Nullable
        Object textAbove;

        Column(String title, String heading) {
            this.title = title;
            line = heading.getBytes(UTF_8);
            length = line.length;
        }

        private void moveTo(int row, int room) {
            int needed = length + row - rows + room;
            if (needed > line.length) {
                line = Arrays.copyOf(line, 2 * needed);
            }
            for (; rows < row; rows++) {
                line[length++] = '\t';
            }
        }

        void add(int row, long number) {
            moveTo(row, LONGEST_NUMBER);
            long step = number - above;
            above = number;
            if (step < 0) {
                line[length++] = '-';
                step = -step;
            }
            for (long rest = step; rest > 9; rest /= 10) {
                length++;
            }
            int at = length++;
            do {
                line[at--] = (byte) ('0' + step % 10);
                step /= 10;
            } while (step > 0);
        }

        void add(int row, byte[] literal) {
            moveTo(row, literal.length);
            System.arraycopy(literal, 0, line, length, literal.length);
            length += literal.length;
        }
    }

    /** Filled row by row. A null leaves its cell empty, and a column keeps to one kind of cell. */
    public final class Table {
        private final String name;
        private Column[] columns = {};
        private int last;
        private int rows;

        private Table(String name) {
            this.name = name;
        }

        public Table row() {
            rows++;
            return this;
        }

        public Table number(String column, @Nullable Number value) {
            if (value != null) {
                number(column, value.longValue());
            }
            return this;
        }

        public Table number(String column, long value) {
            column(column, "number").add(rows, value);
            return this;
        }

        /** For anything that may hold a name, a GUID or other words of the input. */
        public Table text(String column, @Nullable Object value) {
            if (value != null) {
                Column cells = column(column, "text");
                cells.add(rows, value.equals(cells.textAbove) ? cells.above : numberOf(value.toString()));
                cells.textAbove = value;
            }
            return this;
        }

        /** For one line of our own making, such as a date, or a count too large for JavaScript's numbers. */
        public Table literal(String column, @Nullable String value) {
            if (value != null) {
                column(column, "literal").add(rows, value.getBytes(UTF_8));
            }
            return this;
        }

        /** Rows fill their cells in the same order, so the search starts behind the last column. */
        private Column column(String title, String kind) {
            for (int tried = 0; tried < columns.length; tried++) {
                last = last + 1 < columns.length ? last + 1 : 0;
                if (columns[last].title.equals(title)) {
                    return columns[last];
                }
            }
            columns = ArrayUtils.add(columns, new Column(title, name + '\t' + title + '\t' + kind));
            last = columns.length - 1;
            return columns[last];
        }
    }

    public Table table(String name) {
        return tables.computeIfAbsent(name, Table::new);
    }

    /** The page has a line for each text, so a tab stands for a line break. */
    private int numberOf(String text) {
        int next = textNumbers.size();
        Integer known = textNumbers.putIfAbsent(text, next);
        if (known != null) {
            return known;
        }
        texts.append('\n').append(Templates.escaped(text).replace('\t', ' ').replace('\n', '\t'));
        return next;
    }

    public SearchIndex pack() {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater)) {
            for (Table table : tables.values()) {
                for (Column column : table.columns) {
                    out.write(column.line, 0, column.length);
                    out.write('\n');
                }
            }
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        } finally {
            deflater.end();
        }
        StringBuilder digits = new StringBuilder(HEX_DIGITS);
        for (byte each : packed.toByteArray()) {
            digits.append(HEX_DIGITS.charAt((each >> 4) & 0xf)).append(HEX_DIGITS.charAt(each & 0xf));
        }
        String escaped = texts.toString();
        return new SearchIndex(
                new Verbatim(escaped),
                new Verbatim(digits.toString()),
                digits.length() + escaped.getBytes(UTF_8).length);
    }
}
