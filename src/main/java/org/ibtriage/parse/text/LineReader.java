package org.ibtriage.parse.text;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** Splits text into lines. Only a line feed counts towards the line number, as in grep and in editors. */
final class LineReader {
    private final Reader in;
    private final int longestLine;
    private final char[] buffer = new char[8192];
    private final StringBuilder pending = new StringBuilder();
    private long number;
    private long firstOverlong;
    private long unterminated;
    private boolean ended;

    LineReader(Reader in, int longestLine) {
        this.in = in;
        this.longestLine = longestLine;
    }

    /** The lines of about so many further characters; none at the end. */
    List<Fragment> next(int characters) throws IOException {
        List<Fragment> lines = new ArrayList<>();
        for (long read = 0; !ended && (read < characters || lines.isEmpty()); read += buffer.length) {
            int count = in.read(buffer);
            String text = new String(buffer, 0, Math.max(count, 0));
            int start = 0;
            for (int feed = text.indexOf('\n'); feed >= 0; feed = text.indexOf('\n', start)) {
                emit(fitting(text, start, feed), lines);
                start = feed + 1;
            }
            ended = count < 0;
            if (!ended) {
                pending.append(fitting(text, start, count));
            } else if (!pending.isEmpty()) {
                emit("", lines);
                unterminated = number;
            }
        }
        return lines;
    }

    /** The first line that was cut at the limit, or 0. */
    long firstOverlong() {
        return firstOverlong;
    }

    /** The number of the last line if it had no line end, or 0. */
    long unterminated() {
        return unterminated;
    }

    private String fitting(String text, int from, int to) {
        int room = longestLine - pending.length();
        if (to - from > room && firstOverlong == 0) {
            firstOverlong = number + 1;
        }
        return text.substring(from, from + Math.min(to - from, room));
    }

    private void emit(String rest, List<Fragment> lines) {
        number++;
        String line = pending.isEmpty() ? rest : pending.append(rest).toString();
        pending.setLength(0);
        int start = 0;
        boolean any = false;
        // A carriage return within a line starts it afresh: a progress display, or the line ends of an old Mac.
        while (start <= line.length()) {
            int end = line.indexOf('\r', start) < 0 ? line.length() : line.indexOf('\r', start);
            if (end > start || (!any && end == line.length())) {
                lines.add(Characters.repair(line.substring(start, end), number, number));
                any = true;
            }
            start = end + 1;
        }
    }
}
