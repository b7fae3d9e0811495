package org.ibtriage.report.data;

import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import java.io.IOException;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One column of a CSV file. Its cells never hold a formula or a control character. */
record CsvColumn<T>(String name, Function<T, @Nullable Object> value) {
    /** Spreadsheets in much of the world also start a new cell at a semicolon. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-=+@])");

    void write(T row, CsvGenerator csv) throws IOException {
        Object cell = value.apply(row);
        if (cell instanceof Long || cell instanceof Integer) {
            csv.writeNumber(((Number) cell).longValue());
        } else {
            csv.writeString(text(cell).strip());
        }
    }

    private static String text(@Nullable Object cell) {
        if (cell instanceof String text) {
            String safe = PlainText.safe(text);
            boolean harmless = !safe.isEmpty() && Character.isLetterOrDigit(safe.charAt(0)) && safe.indexOf(';') < 0;
            return harmless ? safe : FORMULA.matcher(safe).replaceAll("$1'");
        }
        return cell == null ? "" : cell.toString();
    }
}
