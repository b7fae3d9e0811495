package org.ibtriage.parse.text;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The look of a line, by which lines and words of one kind are known without knowing their format. */
public final class LineShape {
    private static final Pattern NUMBER = Pattern.compile("\\p{XDigit}*\\d[\\p{XDigit}x]*");
    private static final Pattern BLANKS = Pattern.compile(" +");
    private static final Pattern SENTENCE = Pattern.compile("[A-Z][a-z']*+,? [A-Za-z'][A-Za-z' .,:?!]*+");
    private static final Pattern RULE = Pattern.compile(" *+[-=*#_]{10,}+ *+");
    private static final Pattern LABELLED = Pattern.compile(" *+[A-Za-z][^:=]{0,60}+:(?: .*|\\.\\..*)?");
    private static final Pattern ASSIGNMENT = Pattern.compile("\\w++=\\S*+ *+");
    private static final Pattern OPENING =
            Pattern.compile(" *+(?:[A-Z][a-z]|[A-Z]{4}|[<*]|\\[(?![a-z_]++ )|\\d{4}-|[\\w.+-]++(?: [\\w.]++)?:)");
    private static final Pattern BROKEN_WORD = Pattern.compile(
            "[b-wyz] [A-Za-z].*|.*[a-z] [b-wyz][,.:]?|.*\\w [:;,.)\\]_]\\w.*|.*(?:\\d\\. \\d+\\.|\\w[/_] \\w).*");
    private static final Set<String> NEVER_LAST =
            Set.of("on", "to", "from", "with", "for", "of", "at", "in", "by", "the", "and", "or", "is");
    private static final int SHAPE_LENGTH = 48;

    private LineShape() {}

    /** The start of the text, with every number the same. */
    static String shape(String text) {
        return NUMBER.matcher(text.substring(0, Math.min(text.length(), SHAPE_LENGTH)))
                .replaceAll("9");
    }

    /** The word with every digit the same, so that numbers keep their length. */
    public static String digitsAlike(String word) {
        char[] characters = word.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = characters[i] >= '0' && characters[i] <= '9' ? '9' : characters[i];
        }
        return new String(characters);
    }

    /** The shape of the indentation and the first two words; of four if those are only numbers. */
    static String beginning(String text) {
        List<String> words = List.of(BLANKS.split(text.strip(), 5));
        String start = shape(String.join(" ", words.subList(0, Math.min(2, words.size()))));
        if (start.chars().noneMatch(Character::isLetter)) {
            start = shape(String.join(" ", words.subList(0, Math.min(4, words.size()))));
        }
        return (text.startsWith(" ") ? " " : "") + start;
    }

    static String[] words(String text) {
        return BLANKS.split(text.strip(), -1);
    }

    static String firstWord(String text) {
        String words = text.stripLeading();
        return words.indexOf(' ') < 0 ? words : words.substring(0, words.indexOf(' '));
    }

    static String lastWord(String text) {
        return text.substring(text.lastIndexOf(' ') + 1);
    }

    static boolean isSentence(String text) {
        return SENTENCE.matcher(text).matches();
    }

    /** A row of a list of names and values. */
    static boolean isLabelled(String text) {
        return LABELLED.matcher(text).matches();
    }

    static boolean isAssignment(String text) {
        return ASSIGNMENT.matcher(text).matches();
    }

    static boolean isRule(String text) {
        return RULE.matcher(text).matches();
    }

    /** Whether it opens as log lines do: with a capitalised word, a bracket, a date, or a name and a colon. */
    static boolean mayOpenLine(String text) {
        return OPENING.matcher(text).lookingAt();
    }

    /** Whether one of the two cannot be a word: a lone letter, or a piece that opens with a closing sign. */
    static boolean areOneWord(String end, String start) {
        return BROKEN_WORD.matcher(end + " " + start).matches();
    }

    static boolean isUnfinished(String text) {
        return text.endsWith(":") || text.endsWith(",") || breaksOff(text);
    }

    /** Whether no line could end like this. */
    static boolean breaksOff(String text) {
        return NEVER_LAST.contains(lastWord(text.stripTrailing())) || isOpen(text);
    }

    /** Whether a bracket or a quotation mark waits to be closed. */
    static boolean isOpen(String text) {
        int depth = 0;
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            switch (text.charAt(i)) {
                case '(', '[', '{' -> depth++;
                case ')', ']', '}' -> depth = Math.max(0, depth - 1);
                case '"' -> quoted = !quoted;
                default -> {}
            }
        }
        return depth > 0 || quoted;
    }
}
