package org.ibtriage.report.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Streams rows through Tablesaw's own CSV library: a table would hold them all in memory, and is slow to start. */
final class CsvFile {
    private CsvFile() {}

    static <T> void write(List<CsvColumn<T>> columns, List<T> rows, OutputStream out) throws IOException {
        CsvWriter csv = new CsvWriter(new CsvWriterSettings());
        String[] cells = columns.stream().map(CsvColumn::name).toArray(String[]::new);
        writeLine(csv, cells, out);
        for (T row : rows) {
            for (int i = 0; i < cells.length; i++) {
                cells[i] = columns.get(i).cell(row);
            }
            writeLine(csv, cells, out);
        }
    }

    private static void writeLine(CsvWriter csv, String[] cells, OutputStream out) throws IOException {
        out.write(csv.writeRowToString(cells).getBytes(UTF_8));
        out.write('\n');
    }
}
