package org.ibtriage.parse.envelope;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ibtriage.parse.text.Line;
import org.ibtriage.value.Citation;

/** Reads the rows of a table whose header names a message, and a time or a host. */
final class CsvRows {
    record Header(char separator, List<String> names) implements ExportForm {
        private static final int LONGEST_NAME = 40;
        private static final int LONGEST_LINE = LOOKAHEAD / 2;

        /** The header that begins at this offset. Amid other text, only a row below it tells it from a list of words. */
        static Optional<Header> at(byte[] text, int start, int end) {
            if (!opensWithName(text, start, end)) {
                return Optional.empty();
            }
            int below = start;
            while (below < Math.min(end, start + LONGEST_LINE) && text[below] != '\n') {
                below++;
            }
            int row = below + 1;
            return below == end || text[below] != '\n'
                    ? Optional.empty()
                    : of(new String(text, start, below - start, UTF_8).stripTrailing())
                            .filter(header -> row == end
                                    || header.fits(new String(text, row, Math.min(end - row, LONGEST_LINE), UTF_8)));
        }

        private static boolean opensWithName(byte[] text, int start, int end) {
            for (int at = start; at < Math.min(end - 1, start + LONGEST_NAME); at++) {
                byte c = text[at];
                if (c == ',' || c == ';' || c == '\t') {
                    return at > start && text[at + 1] != ' ';
                }
                if (c >= 0 && !Character.isLetter(c) && "\"_@.".indexOf(c) < 0 && (c != ' ' || at == start)) {
                    return false;
                }
            }
            return false;
        }

        private boolean fits(String below) {
            try (CsvParser csv = new CsvFactory().createParser(below)) {
                csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
                csv.nextToken();
                Row row = new Row();
                for (int i = 0; i < names.size() && csv.nextToken() == JsonToken.VALUE_STRING; i++) {
                    row.put(names.get(i), csv.getText());
                }
                return row.has(Row.Field.MESSAGE) && row.hasTimeOrHost();
            } catch (IOException noRow) {
                return false;
            }
        }

        static Optional<Header> of(String line) {
            for (char separator : new char[] {',', ';', '\t'}) {
                if (line.indexOf(separator) >= 0) {
                    List<String> names = List.of(line.replace("\"", "").split(String.valueOf(separator), -1));
                    Row row = new Row();
                    names.forEach(name -> row.put(name, name));
                    if (row.isEntry()) {
                        return Optional.of(new Header(separator, names));
                    }
                }
            }
            return Optional.empty();
        }
    }

    private static final int LONGEST_QUOTED_ROW = 400;

    private final RecentText text;
    private final String file;
    private final Header header;
    private long offset;
    private long line;

    /** @param line the number of the header, with which the text starts */
    CsvRows(Reader in, String file, long line, Header header) {
        this.line = line;
        this.text = new RecentText(in);
        this.file = file;
        this.header = header;
    }

    /** @param others gets the lines that are no rows, such as a tool's output */
    void read(Consumer<Row> rows, Consumer<Line> others, Consumer<String> problems) throws IOException {
        takeLine();
        CsvFactory factory = new CsvFactory();
        while (text.charAt(offset) >= 0) {
            text.seek(offset);
            try (CsvParser csv = factory.createParser(text)) {
                csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(header.separator));
                while (csv.nextToken() == JsonToken.START_ARRAY) {
                    List<String> cells = new ArrayList<>();
                    while (csv.nextToken() == JsonToken.VALUE_STRING) {
                        cells.add(csv.getText());
                    }
                    passOn(cells, rows, others, problems);
                    text.forgetBefore(offset);
                }
                return;
            } catch (JsonProcessingException broken) {
                problems.accept("line " + line + ": a quotation mark has no partner, and such rows were left out");
                takeLine();
            }
        }
    }

    private void passOn(List<String> cells, Consumer<Row> rows, Consumer<Line> others, Consumer<String> problems)
            throws IOException {
        Citation first = takeLine();
        Row row = row(first, cells);
        int missing = header.names.size() - cells.size();
        // A tool's output has commas too, but neither a time nor a host in their columns.
        boolean prose = missing != 0 || row.hasSentenceForTime() || first.text().contains(header.separator + " ");
        if (cells.size() == 1 || (prose && !row.hasTimeOrHost() && line == first.line() + 1)) {
            others.accept(asLine(first));
            return;
        }
        if (missing > 0
                ? !row.has(Row.Field.MESSAGE)
                : !String.join("", cells.subList(header.names.size(), cells.size()))
                        .isBlank()) {
            problems.accept("line " + first.line() + ": the row does not have the columns of the header");
        }
        rows.accept(row);
    }

    private Row row(Citation first, List<String> cells) throws IOException {
        Row row = new Row();
        Citation current = first;
        for (int column = 0; column < cells.size(); column++) {
            String[] parts = Row.lines(cells.get(column));
            String name = column < header.names.size() ? header.names.get(column) : "";
            List<Citation> place = new ArrayList<>();
            for (int part = 0; part < parts.length; part++) {
                current = part == 0 ? current : takeLine();
                place.add(Row.isName(Row.Field.MESSAGE, name) ? quote(current, parts[part]) : current);
            }
            row.put(name, cells.get(column), place);
        }
        return row;
    }

    /** A long row is quoted from its message on, which a shortened quotation would lose. */
    private Citation quote(Citation whole, String message) {
        int start =
                whole.text().length() < LONGEST_QUOTED_ROW ? -1 : whole.text().indexOf(message.replace("\"", "\"\""));
        return start < 0 ? whole : new Citation(file, whole.line(), whole.text().substring(start));
    }

    private Line asLine(Citation other) {
        return Line.of(file, other.line(), other.text());
    }

    private Citation takeLine() throws IOException {
        RecentText.Rest rest = text.restOfLine(offset);
        offset = rest.next();
        return new Citation(file, line++, rest.text());
    }
}
