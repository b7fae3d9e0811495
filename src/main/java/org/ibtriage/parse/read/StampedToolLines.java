package org.ibtriage.parse.read;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells whether a tool's parser takes a stamped line that stands alone. A job's thousands of files ask about the same
 * few lines but for their numbers, so the answers are kept. Several threads may share it.
 */
final class StampedToolLines {
    private static final int MOST_KEPT = 4096;
    private static final int LONGEST_KEPT = 500;

    private final ParserTrial trial;
    private final Map<String, Boolean> answers = new ConcurrentHashMap<>();

    StampedToolLines(ParserTrial trial) {
        this.trial = trial;
    }

    /** The parsers see the line with its numbers evened out too, so that no answer depends on an earlier file. */
    boolean include(String line) {
        if (line.length() > LONGEST_KEPT) {
            return trial.isToolOutput(List.of(line));
        }
        if (answers.size() > MOST_KEPT) {
            answers.clear();
        }
        return answers.computeIfAbsent(withEvenNumbers(line), even -> trial.isToolOutput(List.of(even)));
    }

    /** Ones make a valid date, time, LID and port. */
    private static String withEvenNumbers(String line) {
        char[] text = line.toCharArray();
        for (int at = 0; at < text.length; at++) {
            if (text[at] >= '0' && text[at] <= '9' && !line.startsWith("0x", at)) {
                text[at] = '1';
            }
        }
        return new String(text);
    }
}
