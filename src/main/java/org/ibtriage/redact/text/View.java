package org.ibtriage.redact.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Another reading of a text, in which each character knows the stretch of the text that it stands for. */
final class View {
    private final StringBuilder characters = new StringBuilder();

    // For each run of characters: where it begins here, and the stretch that its first character stands for.
    private int[] firsts = new int[64];
    private int[] starts = new int[64];
    private int[] ends = new int[64];
    private int runs;

    void add(char c, int start, int end) {
        beginRun(start, end);
        characters.append(c);
    }

    void copy(String source, int from, int to) {
        if (from < to) {
            beginRun(from, from + 1);
            characters.append(source.substring(from, to));
        }
    }

    private void beginRun(int start, int end) {
        if (runs == starts.length) {
            firsts = Arrays.copyOf(firsts, runs * 2);
            starts = Arrays.copyOf(starts, runs * 2);
            ends = Arrays.copyOf(ends, runs * 2);
        }
        firsts[runs] = characters.length();
        starts[runs] = start;
        ends[runs++] = end;
    }

    /** The start or the end of the stretch that one character stands for. */
    private int of(int[] bounds, int at) {
        int found = Arrays.binarySearch(firsts, 0, runs, at);
        int run = found < 0 ? -found - 2 : found;
        return bounds[run] + at - firsts[run];
    }

    /** Adds a character that stands for nothing, and so is never edited. */
    void insert(char c) {
        add(c, -1, -1);
    }

    int length() {
        return characters.length();
    }

    boolean matches(int from, int to, Pattern pattern) {
        return pattern.matcher(characters).region(from, to).matches();
    }

    String text() {
        return characters.toString();
    }

    /** Shares an edit of this view out among the stretches that it covers, leaving what lies between them. */
    List<Edit> inSource(Edit edit) {
        List<Edit> pieces = new ArrayList<>(2);
        String replacement = edit.replacement();
        boolean inPlace = replacement.length() == edit.end() - edit.start();
        int first = edit.start();
        for (int last = first; last < edit.end(); last++) {
            boolean ending = last + 1 == edit.end();
            if (ending
                    || of(starts, last + 1) != of(ends, last)
                    || (inPlace && (isKept(edit, last) || isKept(edit, last + 1)))) {
                int from = Math.min(first - edit.start(), replacement.length());
                int to = ending ? replacement.length() : Math.min(last + 1 - edit.start(), replacement.length());
                if (of(starts, first) >= 0 && !(inPlace && isKept(edit, first))) {
                    pieces.add(new Edit(
                            edit.kind(),
                            of(starts, first),
                            of(ends, last),
                            replacement.substring(from, to),
                            Math.max(0, of(starts, edit.from())),
                            of(ends, edit.to() - 1)));
                }
                first = last + 1;
            }
        }
        return pieces;
    }

    /** An escape for a character that stays is left as it is written. */
    private boolean isKept(Edit edit, int at) {
        return of(ends, at) - of(starts, at) > 1
                && characters.charAt(at) == edit.replacement().charAt(at - edit.start());
    }
}
