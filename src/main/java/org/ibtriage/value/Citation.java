package org.ibtriage.value;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ibtriage.scan.SecretFinder;

/**
 * A quotation from the input. Lines count from 1 in the original file, whatever repair the text needed.
 *
 * @param file the path within the input; entries of a nested archive continue its path
 * @param text starts with words that stand at {@code line}
 * @param context a few nearby lines that help a reader, such as the heading of a table
 */
public record Citation(String file, long line, long endLine, String text, List<ContextLine> context) {
    private static final Pattern COLUMN_NAMES = Pattern.compile("[A-Za-z]\\w*,[A-Za-z][\\w,\\[\\]]*");

    /** So many letters and digits find a line again. */
    private static final int SEARCHABLE = 24;

    public record ContextLine(long line, String text) {}

    public Citation(String file, long line, String text) {
        this(file, line, line, text, List.of());
    }

    public Citation withContext(List<ContextLine> lines) {
        return new Citation(file, line, endLine, text, lines);
    }

    /** As it may be shown or stored: without keys, passwords and tokens, and otherwise word for word. */
    public Citation masked() {
        return new Citation(
                file,
                line,
                endLine,
                maskedText(),
                context.stream()
                        .map(near -> new ContextLine(near.line, SecretFinder.masked(near.text)))
                        .toList());
    }

    public String maskedText() {
        String[] names = columnNames().orElse("").split(",", -1);
        String[] cells = text.split(",", -1);
        for (int i = 0; i < Math.min(names.length, cells.length); i++) {
            if (SecretFinder.isKeyColumn(names[i]) && SecretFinder.isKey(cells[i].strip())) {
                cells[i] = SecretFinder.REMOVED;
            }
        }
        return findable(SecretFinder.masked(String.join(",", cells)));
    }

    /** A quotation opens with words that can be searched for, so it begins behind a secret that stands too early. */
    private String findable(String masked) {
        if (masked.equals(text)) {
            return text;
        }
        String rest = masked;
        for (int mark; (mark = rest.indexOf(SecretFinder.REMOVED)) >= 0 && isBrief(rest.substring(0, mark)); ) {
            rest = rest.substring(mark + SecretFinder.REMOVED.length());
        }
        return rest.equals(masked) || isBrief(rest) ? masked : "…" + rest;
    }

    private static boolean isBrief(String words) {
        return words.chars().filter(Character::isLetterOrDigit).count() < SEARCHABLE;
    }

    /** The heading of the CSV table of which this is a row. */
    public Optional<String> columnNames() {
        return context.stream()
                .filter(near -> near.line < line)
                .map(ContextLine::text)
                .filter(COLUMN_NAMES.asMatchPredicate())
                .findFirst();
    }

    /** Leaves out the context, which is costly. The text counts, since a flattened log has everything in one line. */
    @Override
    public int hashCode() {
        return 31 * (31 * file.hashCode() + Long.hashCode(line)) + text.hashCode();
    }
}
