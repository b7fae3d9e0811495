package org.ibtriage.parse.envelope;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibtriage.parse.text.Line;
import org.ibtriage.value.Citation;

/** Finds the rows in JSON of any shape: one to a line, indented, or in arrays at any depth of a store's answer. */
final class JsonRows {
    /** A longer row is cited by its message alone, which a shortened quotation would lose. */
    private static final int LONGEST_QUOTED_ROW = 400;

    private static final int MOST_BYTES = 1 << 20;
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern ESCAPED_LINE_END = Pattern.compile("(?:\\\\r)?\\\\n");
    private static final Pattern START = Pattern.compile("\\s*+(?:\\[\\s*+)?(?:\\{\\s*+(?:\"|$)|$)");
    private static final Pattern FRAGMENT = Pattern.compile("\\s*+(?:[\"{}\\]]|\\d+,?$)");

    private final RecentText text;
    private final String file;
    private final Consumer<Row> rows;
    /** Where the running parser began. */
    private long origin;

    private long originLine;
    /** The last token that was read without an error. */
    private long reached;

    private long reachedLine;

    JsonRows(Reader in, String file, long firstLine, Consumer<Row> rows) {
        this.originLine = firstLine;
        this.text = new RecentText(in);
        this.file = file;
        this.rows = rows;
    }

    static List<Row> of(String json) {
        return of(json, other -> {});
    }

    /** A job may print a few lines of JSON too. */
    static boolean prevailIn(String sample) {
        List<Line> others = new ArrayList<>();
        int rows = Row.isNamedIn(sample) || sample.contains("\"values\"")
                ? of(sample, others::add).size()
                : 0;
        return rows > 0 && rows >= others.size();
    }

    private static List<Row> of(String json, Consumer<Line> others) {
        List<Row> rows = new ArrayList<>();
        try {
            new JsonRows(new StringReader(json), "", 1, rows::add).read(others, problem -> {});
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return rows;
    }

    /** @param others gets the lines between the JSON, such as a prompt or a tool's output */
    void read(Consumer<Line> others, Consumer<String> problems) throws IOException {
        while (text.charAt(origin) >= 0) {
            int first = text.charAt(origin);
            if ((first == '{' || first == '[') && startsJson()) {
                readValue(problems);
            } else {
                RecentText.Rest line = text.restOfLine(origin);
                if (!line.text().isBlank() && !FRAGMENT.matcher(line.text()).lookingAt()) {
                    others.accept(Line.of(file, originLine, line.text()));
                } else if (Row.isNamedIn(line.text())) {
                    problems.accept("line " + originLine + ": a message outside a whole row of JSON was left out");
                }
                origin = line.next();
                originLine++;
            }
            text.forgetBefore(origin);
        }
    }

    private boolean startsJson() throws IOException {
        long end = origin;
        while (end < origin + 40 && text.charAt(end) >= 0) {
            end++;
        }
        return START.matcher(text.slice(origin, end)).lookingAt();
    }

    private void readValue(Consumer<String> problems) throws IOException {
        text.seek(origin);
        reached = origin;
        reachedLine = originLine;
        try (JsonParser json = JSON.createParser(text)) {
            next(json);
            readElement(json, new Row(), "");
            origin = reached + 1;
            originLine = reachedLine;
        } catch (JsonProcessingException broken) {
            problems.accept("line " + reachedLine + ": the JSON is cut or damaged there, and such rows were left out");
            origin = text.restOfLine(reached).next();
            originLine = reachedLine + 1;
        }
    }

    /** An object that stands alone or in an array may be a row. */
    private void readElement(JsonParser json, Row parent, String path) throws IOException {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            readField(json, parent, path);
            return;
        }
        long from = reached;
        long line = reachedLine;
        Row row = new Row();
        readObject(json, row, "");
        if (row.isEntry()) {
            if (line == reachedLine && reached - from < LONGEST_QUOTED_ROW) {
                row.citeAs(new Citation(file, line, text.slice(from, reached + 1)));
            }
            rows.accept(row);
        }
    }

    private void readObject(JsonParser json, Row row, String prefix) throws IOException {
        while (next(json) == JsonToken.FIELD_NAME) {
            String path = prefix + json.currentName();
            next(json);
            readField(json, row, path);
        }
    }

    private void readField(JsonParser json, Row row, String path) throws IOException {
        JsonToken token = json.currentToken();
        if (token == JsonToken.START_OBJECT) {
            readObject(json, row, Row.isName(Row.Field.WRAPPER, path) ? "" : path + ".");
        } else if (token == JsonToken.START_ARRAY) {
            readArray(json, row, path);
        } else if (token == JsonToken.VALUE_STRING && Row.isName(Row.Field.MESSAGE, path)) {
            String message = json.getText();
            row.put(path, message, place(json, message));
        } else if (token != JsonToken.VALUE_NULL && Row.isKnown(path)) {
            row.put(path, json.getText());
        }
    }

    /** The journal writes a message that holds control characters as an array of bytes. */
    private void readArray(JsonParser json, Row row, String path) throws IOException {
        boolean message = Row.isName(Row.Field.MESSAGE, path);
        long line = reachedLine;
        String opening = message ? openingOfArray() : "";
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (JsonToken token = next(json); token != JsonToken.END_ARRAY; token = next(json)) {
            if (message && token == JsonToken.VALUE_NUMBER_INT) {
                if (bytes.size() < MOST_BYTES) {
                    bytes.write(json.getIntValue());
                }
            } else if (token == JsonToken.START_ARRAY && path.equals("values")) {
                readLokiValue(json, row);
            } else {
                readElement(json, row, path);
            }
        }
        if (bytes.size() > 0) {
            row.put(path, bytes.toString(UTF_8), List.of(new Citation(file, line, opening)));
        }
    }

    private String openingOfArray() throws IOException {
        long end = reached;
        while (end < reached + LONGEST_QUOTED_ROW && text.charAt(end) >= ' ') {
            end++;
        }
        return text.slice(reached, end);
    }

    /** ["nanoseconds", "line"], below the labels of its stream. Prometheus has a number in the first place. */
    private void readLokiValue(JsonParser json, Row stream) throws IOException {
        Row row = new Row();
        row.put("host", Objects.requireNonNullElse(stream.host(), ""));
        row.put("ident", stream.has(Row.Field.TAG) ? "syslog" : "");
        for (int index = 0; next(json) != JsonToken.END_ARRAY; index++) {
            boolean string = json.currentToken() == JsonToken.VALUE_STRING;
            readField(json, row, string && index == 0 ? "timestamp" : string && index == 1 ? "line" : "other");
        }
        if (row.has(Row.Field.TIME)) {
            rows.accept(row);
        }
    }

    /** The lines of the string just read, with their escapes as they stand. */
    private List<Citation> place(JsonParser json, String message) {
        String raw = text.slice(reached + 1, origin + json.currentLocation().getCharOffset() - 1);
        String[] parts = ESCAPED_LINE_END.split(raw, -1);
        return Stream.of(parts.length == Row.lines(message).length ? parts : new String[] {raw})
                .map(part -> new Citation(file, reachedLine, part))
                .toList();
    }

    private JsonToken next(JsonParser json) throws IOException {
        JsonToken token = json.nextToken();
        JsonLocation location = json.currentTokenLocation();
        if (token == JsonToken.START_OBJECT
                && location.getColumnNr() == 1
                && json.getParsingContext().getParent().inObject()) {
            throw new JsonParseException(json, "a row was cut after a name, and the next row is not its value");
        }
        if (token != JsonToken.FIELD_NAME) {
            reached = origin + location.getCharOffset();
            reachedLine = originLine + location.getLineNr() - 1;
            text.forgetBefore(reached - LONGEST_QUOTED_ROW);
        }
        return token;
    }
}
