package org.ibtriage.parse.signature;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.config.Nearest;
import org.jspecify.annotations.Nullable;

/** A regular expression with named fields, written {@code {host}} or {@code (?<host>…)}. A name may recur. */
public abstract sealed class LinePattern {
    public record Span(int start, int end) {}

    /** The plain expression, and the field that each of its groups fills. */
    private record Expansion(String regex, List<String> fields) {}

    /** A class in square brackets, as it stands in a pattern. */
    static final String CHARACTER_CLASS = "\\[\\^?]?(?:\\\\.|[^]\\\\])*+]";

    private static final Pattern TOKEN = Pattern.compile("\\\\[pPx]\\{\\w+}|\\\\.|" + CHARACTER_CLASS
            + "|\\{([A-Za-z][\\w.]*)}" + "|\\(\\?P?<([A-Za-z][\\w.]*)>|\\((?!\\?)| {2,}|[*+]");

    /** For our own patterns: compiled at first use, since a run needs few of them. */
    public static LinePattern trusted(String template) {
        return new Backtracking(template);
    }

    /**
     * For a site's patterns: matching takes linear time whatever they say.
     *
     * @throws IllegalArgumentException if the pattern is not valid
     */
    public static LinePattern linear(String template) {
        return new Linear(template);
    }

    /** Finds the first match at or after {@code from}, and adds its fields to those not yet in {@code values}. */
    public abstract @Nullable Span find(String text, int from, Map<String, String> values);

    abstract String template();

    /** What is left of the pattern without its fields, classes and escapes. */
    String wording() {
        return TOKEN.matcher(template()).replaceAll(" ");
    }

    private static Expansion expand(String template, Map<String, String> rewrites) {
        List<String> fields = new ArrayList<>();
        String regex = TOKEN.matcher(template).replaceAll(token -> {
            String name = token.group(1) != null ? token.group(1) : token.group(2);
            if (name == null) {
                String text = token.group();
                return text.isBlank() ? " " : Matcher.quoteReplacement(rewrites.getOrDefault(text, text));
            }
            String skipped = FieldNames.skipped(name);
            if (skipped != null && token.group(1) != null) {
                return Matcher.quoteReplacement("(?:" + skipped + ")");
            }
            String field = FieldNames.field(name);
            if (field == null) {
                throw new IllegalArgumentException("unknown field \"" + name + "\"; the nearest valid field is \""
                        + Nearest.to(name, FieldNames.all()) + "\"");
            }
            fields.add(name.intern());
            return token.group(1) == null ? "(" : Matcher.quoteReplacement("(" + field + ")");
        });
        return new Expansion(regex, fields);
    }

    private static void keep(String field, @Nullable String value, Map<String, String> values) {
        if (value != null && !value.isBlank()) {
            values.putIfAbsent(field, value.strip());
        }
    }

    private static final class Backtracking extends LinePattern {
        private record Compiled(PatternSearch search, List<String> fields) {}

        /** Repetition is bounded, or a long line of one letter would take seconds. */
        private static final Map<String, String> REWRITES = Map.of("(", "(?:", "+", "{1,160}", "*", "{0,512}");

        private final String template;
        private volatile @Nullable Compiled compiled;

        Backtracking(String template) {
            this.template = template;
        }

        @Override
        String template() {
            return template;
        }

        @Override
        @Nullable
        public Span find(String text, int from, Map<String, String> values) {
            Compiled ready = compiled;
            if (ready == null) {
                Expansion expansion = expand(template, REWRITES);
                ready = new Compiled(
                        new PatternSearch(Pattern.compile(expansion.regex, Pattern.DOTALL)), expansion.fields);
                compiled = ready;
            }
            Matcher matcher = ready.search.find(text, from);
            if (matcher == null) {
                return null;
            }
            for (int i = 0; i < ready.fields.size(); i++) {
                keep(ready.fields.get(i), matcher.group(i + 1), values);
            }
            return new Span(matcher.start(), matcher.end());
        }
    }

    private static final class Linear extends LinePattern {
        private final String template;
        private final com.google.re2j.Pattern pattern;
        private final List<String> fields;
        private final PatternSize size;

        Linear(String template) {
            this.template = template;
            Expansion expansion = expand(template, Map.of("(", "(?:"));
            fields = expansion.fields;
            size = new PatternSize(template, expansion.regex);
            try {
                pattern = com.google.re2j.Pattern.compile(expansion.regex);
            } catch (com.google.re2j.PatternSyntaxException syntax) {
                throw new IllegalArgumentException(
                        "not a valid pattern: " + syntax.getDescription()
                                + " (the syntax is RE2's, without look-around or back-references)",
                        syntax);
            }
        }

        @Override
        String template() {
            return template;
        }

        @Override
        @Nullable
        public Span find(String text, int from, Map<String, String> values) {
            size.allow(text);
            com.google.re2j.Matcher matcher = pattern.matcher(text);
            if (!matcher.find(from)) {
                return null;
            }
            for (int i = 0; i < fields.size(); i++) {
                keep(fields.get(i), matcher.group(i + 1), values);
            }
            return new Span(matcher.start(), matcher.end());
        }
    }
}
