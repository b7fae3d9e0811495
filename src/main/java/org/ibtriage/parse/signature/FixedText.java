package org.ibtriage.parse.signature;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text that a pattern spells out beside its groups and classes. Looking for it is far cheaper than a search.
 *
 * @param alternatives for each alternative of the pattern, the pieces that stand in all its matches
 */
record FixedText(List<List<String>> alternatives) {
    private static final Pattern TOKEN = Pattern.compile(
            "(?:(?<literal>\\\\\\p{Punct}|[\\w :;,=/<>@#%'\"!-])|\\\\[pP]\\{\\w++}|\\\\.|" + LinePattern.CHARACTER_CLASS
                    + "|(?<bracket>[()])|.)(?<repeated>(?:[?*+]|\\{[\\d,]++})*+)",
            Pattern.DOTALL);

    /** Flags, quotations, longer escapes and nested classes, after which a character may not stand for itself. */
    private static final Pattern OTHER_READING = Pattern.compile(
            "\\(\\?[a-zA-Z-]++\\)|\\\\[QNxuck\\d]|\\\\[pP](?!\\{\\w++})|(?<!\\\\)\\[(?:\\\\.|[^]\\[\\\\])*+\\[");

    static FixedText of(Pattern pattern) {
        List<List<String>> alternatives = new ArrayList<>();
        List<String> pieces = new ArrayList<>();
        alternatives.add(pieces);
        if ((pattern.flags() & ~Pattern.DOTALL) != 0
                || OTHER_READING.matcher(pattern.pattern()).find()) {
            return new FixedText(alternatives);
        }
        boolean inPiece = false;
        int depth = 0;
        for (Matcher token = TOKEN.matcher(pattern.pattern()); token.find(); ) {
            String literal = token.group("literal");
            boolean fixed =
                    depth == 0 && literal != null && token.group("repeated").isEmpty();
            if (fixed) {
                pieces.add((inPiece ? pieces.remove(pieces.size() - 1) : "") + literal.charAt(literal.length() - 1));
            } else if (token.group("bracket") != null) {
                depth += token.group("bracket").equals("(") ? 1 : -1;
            } else if (depth == 0 && token.group().equals("|")) {
                pieces = new ArrayList<>();
                alternatives.add(pieces);
            }
            inPiece = fixed;
        }
        return new FixedText(alternatives);
    }

    /** False only if the pattern matches nowhere in the text. */
    boolean standsIn(String text) {
        return alternatives.stream().anyMatch(pieces -> pieces.stream().allMatch(text::contains));
    }
}
