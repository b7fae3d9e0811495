package org.ibtriage.parse.log;

import java.util.regex.Pattern;

/** Patterns see a line with single blanks, none at its ends, and no colour codes. */
final class Blanks {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*[A-Za-z]|#033\\[[0-9;]*m");

    private Blanks() {}

    static String squeeze(String line) {
        boolean coloured = line.indexOf('\033') >= 0 || line.contains("#033[");
        if (!coloured && isSqueezed(line)) {
            return line;
        }
        char[] text = (coloured ? COLOUR.matcher(line).replaceAll("") : line).toCharArray();
        int length = 0;
        for (char c : text) {
            if (c > ' ') {
                text[length++] = c;
            } else if (length > 0 && text[length - 1] != ' ') {
                text[length++] = ' ';
            }
        }
        return new String(text, 0, length > 0 && text[length - 1] == ' ' ? length - 1 : length);
    }

    private static boolean isSqueezed(String line) {
        if (line.startsWith(" ") || line.endsWith(" ") || line.contains("  ")) {
            return false;
        }
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) < ' ') {
                return false;
            }
        }
        return true;
    }
}
