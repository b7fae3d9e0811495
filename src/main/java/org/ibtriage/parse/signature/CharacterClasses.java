package org.ibtriage.parse.signature;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Java tests each range of a class such as {@code [A-Za-z\d]} by a call of its own, but listed characters by one table. */
final class CharacterClasses {
    private static final int ASCII = 128;

    /** A quotation or an escape, which are passed over, or a class. */
    private static final Pattern TOKEN = Pattern.compile("\\\\Q.*?(?:\\\\E|$)|\\\\.|\\[\\^?+]?+(?:\\\\.|[^]\\\\])*+]");

    /** Not negated, not nested, and with no member beyond ASCII. */
    private static final Pattern PLAIN = Pattern.compile("\\[(?!\\^)(?:\\\\[dws\\p{Punct}]|[ -~&&[^\\\\\\[&]])++");

    private static final Map<String, String> LISTED = new ConcurrentHashMap<>();

    private CharacterClasses() {}

    /** A pattern that matches the same, with the members of its plain classes listed one by one. */
    static Pattern listed(Pattern pattern) {
        String regex = TOKEN.matcher(pattern.pattern()).replaceAll(token -> {
            String text = token.group();
            return Matcher.quoteReplacement(
                    PLAIN.matcher(text).matches() ? LISTED.computeIfAbsent(text, CharacterClasses::members) : text);
        });
        return Pattern.compile(regex, pattern.flags());
    }

    private static String members(String plainClass) {
        Pattern pattern = Pattern.compile(plainClass);
        return IntStream.range(0, ASCII)
                .filter(c -> pattern.matcher(Character.toString(c)).matches())
                .mapToObj(c -> (Character.isLetterOrDigit(c) ? "" : "\\") + (char) c)
                .collect(Collectors.joining("", "[", "]"));
    }
}
