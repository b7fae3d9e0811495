package org.ibtriage.redact.alias;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** The ordinary words: those that messages are made of, and that tell nothing about a site. */
public final class Vocabulary {
    public static final Pattern WORD = Pattern.compile("\\p{L}+");

    private static final int SHORTEST_NAME = 3;

    private final Set<String> words = new HashSet<>();
    private final String joined;

    /**
     * Loads the built-in list.
     *
     * @param more words that the analyzer reads, besides the built-in list
     */
    public Vocabulary(Collection<String> more) {
        try {
            IOUtils.resourceToString("/redact/ordinary-words.txt", UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .forEach(line -> words.addAll(wordsOf(line)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        more.forEach(text -> words.addAll(wordsOf(text)));
        joined = String.join(" ", words);
    }

    /** The runs of letters, in lower case. */
    public static List<String> wordsOf(String text) {
        return WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Whether every word of the text is listed, or too short to tell. */
    public boolean isOrdinary(String text) {
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || !Character.isLetter(text.charAt(end))) {
                if (end - start >= SHORTEST_NAME
                        && !lists(text.substring(start, end).toLowerCase(Locale.ROOT))) {
                    return false;
                }
                start = end + 1;
            }
        }
        return true;
    }

    public boolean lists(String word) {
        return words.contains(word);
    }

    public boolean isPartOfAWord(String letters) {
        return joined.contains(letters);
    }
}
