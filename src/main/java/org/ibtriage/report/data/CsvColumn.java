package org.ibtriage.report.data;

import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One column of a CSV file. Its cells never hold a formula or a control character. */
record CsvColumn<T>(String name, Function<T, @Nullable Object> value) {
    /** Spreadsheets in much of the world also start a new cell at a semicolon. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[-=+@])");

    String cell(T row) {
        Object cell = value.apply(row);
        if (cell instanceof String text) {
            String safe = PlainText.safe(text);
            boolean harmless = !safe.isEmpty() && Character.isLetterOrDigit(safe.charAt(0)) && safe.indexOf(';') < 0;
            return harmless ? safe : FORMULA.matcher(safe).replaceAll("$1'");
        }
        return cell == null ? "" : cell.toString();
    }
}
