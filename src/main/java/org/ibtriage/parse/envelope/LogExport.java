package org.ibtriage.parse.envelope;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.ibtriage.parse.text.Line;

/** A log as the journal or a log store exports it, where a row needs a header or spans several lines. */
public final class LogExport {
    private static final int SAMPLE = 64 * 1024;
    /** Within these, a header alone is proof of an export. */
    static final int TOP_LINES = 10;

    private final ExportForm first;
    private final long firstLine;

    private LogExport(ExportForm first, long firstLine) {
        this.first = first;
        this.firstLine = firstLine;
    }

    /** Recognises an export at the top of its file. */
    public static Optional<LogExport> of(String head) {
        String sample = head.substring(0, Math.min(head.length(), SAMPLE));
        List<String> top = sample.lines().limit(TOP_LINES).toList();
        if (top.stream().anyMatch(JournalRows::opens)) {
            return Optional.of(new LogExport(ExportForm.Kind.JOURNAL, 1));
        }
        if (top.stream().anyMatch(LogExport::opensJson) && JsonRows.prevailIn(sample)) {
            return Optional.of(new LogExport(ExportForm.Kind.JSON, 1));
        }
        return top.stream().anyMatch(line -> CsvRows.Header.of(line).isPresent())
                ? Optional.of(amidText(1))
                : Optional.empty();
    }

    /** For a stream that starts with the line of this number, and holds exports anywhere. */
    public static LogExport amidText(long firstLine) {
        return new LogExport(ExportForm.Kind.TEXT, firstLine);
    }

    /** Whether an export begins with the line at this offset. If the bytes end with that line, whether one may. */
    public static boolean beginsAt(byte[] text, int start, int end) {
        return ExportForm.at(text, start, end).isPresent();
    }

    /**
     * Streams the file in its own order, and leaves the stream open.
     *
     * @param rows gets each line of each row, in a form that {@link Envelope#of} decodes, cited as it stands in the file
     * @param others gets the text between the rows unchanged, such as a prompt or a tool's output
     * @return what could not be read, in words for the list of inputs: the first problem of each kind
     */
    public List<String> read(InputStream utf8, String file, Consumer<Line> rows, Consumer<Line> others)
            throws IOException {
        Map<String, String> byLastWord = new LinkedHashMap<>();
        Consumer<String> problems =
                problem -> byLastWord.putIfAbsent(problem.substring(problem.lastIndexOf(' ')), problem);
        Consumer<Row> entries = row -> row.passOn(rows, problems);
        ExportParts part = new ExportParts(utf8, firstLine, first);
        do {
            long line = part.line();
            Reader text = new InputStreamReader(part, UTF_8);
            if (part.form() instanceof CsvRows.Header header) {
                new CsvRows(text, file, line, header).read(entries, others, problems);
            } else if (part.form() == ExportForm.Kind.JOURNAL) {
                new JournalRows(part, file, line).read(entries, others, problems);
            } else if (part.form() == ExportForm.Kind.JSON) {
                new JsonRows(text, file, line, entries).read(others, problems);
            } else {
                readText(new RecentText(text), file, line, others);
            }
        } while (part.nextPart());
        return List.copyOf(byLastWord.values());
    }

    /** As elsewhere, a carriage return starts a line afresh under the same number. */
    private static void readText(RecentText text, String file, long firstLine, Consumer<Line> lines)
            throws IOException {
        long number = firstLine;
        for (long at = 0; text.charAt(at) >= 0; text.forgetBefore(at)) {
            RecentText.Rest line = text.restOfLine(at);
            lines.accept(Line.of(file, number, line.text()));
            at = line.next();
            number += text.charAt(at - 1) == '\n' ? 1 : 0;
        }
    }

    private static boolean opensJson(String line) {
        return line.startsWith("{") || line.startsWith("[{") || line.strip().equals("[");
    }
}
