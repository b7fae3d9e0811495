package org.ibtriage.report.data;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** Text for a terminal or a mail, built line by line. Nothing that is added can carry an escape code. */
public final class PlainText {
    private static final int WIDTH = 78;
    private static final String HANG = "    ";
    private static final Pattern BREAKS = Pattern.compile("[\\t\\v]");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}]");

    private final StringBuilder text = new StringBuilder();

    /** The text on one line, with a visible mark for each control or direction character. */
    public static String safe(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return UNPRINTABLE.matcher(BREAKS.matcher(text).replaceAll(" ")).replaceAll("\uFFFD");
            }
        }
        return text;
    }

    /** One line that is never wrapped, such as a command or a quotation. */
    public PlainText line(String line) {
        text.append(safe(line).stripTrailing()).append('\n');
        return this;
    }

    public PlainText paragraph(@Nullable String words) {
        return item("", words);
    }

    /** Wraps the words, hanging from the label. Without words nothing is added. */
    public PlainText item(String label, @Nullable String words) {
        if (words == null) {
            return this;
        }
        String margin = label;
        for (String given : words.strip().lines().toList()) {
            for (String wrapped : wrap(given, WIDTH - label.length())) {
                line(margin + wrapped);
                margin = " ".repeat(label.length());
            }
        }
        return this;
    }

    /** Wraps the words, indenting every line but the first. */
    public PlainText hanging(String words) {
        List<String> lines = wrap(words, WIDTH - HANG.length());
        line(lines.get(0));
        lines.stream().skip(1).forEach(rest -> line(HANG + rest));
        return this;
    }

    public PlainText heading(String title) {
        return gap().paragraph(title).line("-".repeat(Math.min(title.length(), WIDTH)));
    }

    /** One empty line, unless there is one already. */
    public PlainText gap() {
        int length = text.length();
        if (length > 1 && text.charAt(length - 2) != '\n') {
            text.append('\n');
        }
        return this;
    }

    /** Without items nothing is added. */
    <T> void list(String title, List<T> items, int most, Consumer<T> add) {
        if (!items.isEmpty()) {
            gap().line(title + ":");
            each(items, most, add);
        }
    }

    <T> void each(List<T> items, int most, Consumer<T> add) {
        items.stream().limit(most).forEach(add);
        if (items.size() > most) {
            line("... and " + (items.size() - most) + " more, listed in report.json.");
        }
    }

    private static List<String> wrap(String words, int width) {
        return List.of(WordUtils.wrap(safe(words), Math.max(width, WIDTH / 2), "\n", false)
                .split("\n", -1));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
