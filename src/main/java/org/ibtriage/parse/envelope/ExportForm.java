package org.ibtriage.parse.envelope;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.regex.Pattern;

/** How a part of a file is written. */
sealed interface ExportForm permits ExportForm.Kind, CsvRows.Header {
    /** Bytes from the start of a line that suffice to tell whether an export begins there. */
    int LOOKAHEAD = 16 * 1024;

    Pattern INDENTED_JOURNAL = Pattern.compile("\\{\r?\n(?:\\z|\\s+\"[A-Z_][A-Z0-9_]*\" : )");

    enum Kind implements ExportForm {
        TEXT,
        JOURNAL,
        JSON
    }

    /** The export that begins with the line at this offset. Most lines are given up within their first few bytes. */
    static Optional<ExportForm> at(byte[] text, int start, int end) {
        if (start < end && (text[start] == '_' || text[start] == '{')) {
            String opening = new String(text, start, Math.min(end - start, 80), UTF_8);
            if (JournalRows.opens(opening)) {
                return Optional.of(Kind.JOURNAL);
            } else if (INDENTED_JOURNAL.matcher(opening).lookingAt()) {
                return Optional.of(Kind.JSON);
            }
        }
        return CsvRows.Header.at(text, start, end).map(ExportForm.class::cast);
    }
}
