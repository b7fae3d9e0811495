package org.ibtriage.redact.learn;

import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Cuts each row by where its words stand under the heading, for rows with an empty cell or with blanks in one. */
final class AlignedTable {
    private static final Pattern WORD = Pattern.compile("\\S+");

    private final List<MatchResult> titles;
    /** What stands further right belongs to no column that the heading shows. */
    private final int width;

    AlignedTable(String heading) {
        titles = WORD.matcher(heading).results().toList();
        width = 2 * heading.length();
    }

    /** One for each word of the heading. */
    String[] cells(String row) {
        String[] cells = new String[titles.size()];
        Arrays.fill(cells, "");
        String shown = row.substring(0, Math.min(row.length(), width));
        int next = 0;
        for (MatchResult word : WORD.matcher(shown).results().toList()) {
            while (next < titles.size() && titles.get(next).end() <= word.start()) {
                next++;
            }
            int column =
                    next == 0 || (next < titles.size() && belongs(word, titles.get(next), shown)) ? next : next - 1;
            cells[column] = (cells[column] + " " + word.group()).strip();
        }
        return cells;
    }

    /** Whether the word stands under this title, or opens a cell that is set flush with the title's right edge. */
    private static boolean belongs(MatchResult word, MatchResult title, String row) {
        if (word.end() > title.start()) {
            return true;
        }
        boolean flush = row.length() == title.end() || row.startsWith(" ", title.end());
        return flush
                && row.charAt(title.end() - 1) != ' '
                && !row.substring(word.end(), title.end()).contains("  ");
    }
}
