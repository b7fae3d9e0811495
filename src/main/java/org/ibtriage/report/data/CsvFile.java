package org.ibtriage.report.data;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Streams the rows, since a table would hold them all in memory. Only the cells that need it are quoted. */
final class CsvFile {
    private CsvFile() {}

    static <T> void write(List<CsvColumn<T>> columns, List<T> rows, OutputStream out) throws IOException {
        try (CsvGenerator csv = new CsvFactory().createGenerator(out)) {
            csv.enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            csv.writeArray(columns.stream().map(CsvColumn::name).toArray(String[]::new), 0, columns.size());
            for (T row : rows) {
                csv.writeStartArray();
                for (CsvColumn<T> column : columns) {
                    column.write(row, csv);
                }
                csv.writeEndArray();
            }
        }
    }
}
