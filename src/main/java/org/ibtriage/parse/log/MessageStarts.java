package org.ibtriage.parse.log;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.parse.signature.LinePattern;
import org.ibtriage.parse.signature.LinePattern.Span;
import org.ibtriage.parse.signature.PatternSearch;
import org.ibtriage.parse.signature.Signature;
import org.ibtriage.parse.signature.SignatureLine;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.parse.text.LineShape;

/** Finds where lines began in a log that lost its line ends. */
public final class MessageStarts {
    /** A message this close behind an envelope or a prefix is taken to be on its line. */
    private static final int PREFIX_REACH = 250;

    private static final String SYSLOG_HEADER = "(?: [\\w.-]+ (?:kernel|[\\w./-]+\\[\\d+]):)?";
    private static final PatternSearch ENVELOPE = new PatternSearch(Pattern.compile("(?<![^ ])(?:"
            + "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?<!\\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) ...)"
            + " \\d\\d? \\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?" + SYSLOG_HEADER
            + "|(?<!AT )\\[?\\d{4}-\\d\\d-\\d\\d[T _]\\d\\d:\\d\\d:\\d\\d[^ ]*" + SYSLOG_HEADER
            + "|\\[ ?\\d+\\.\\d{6}]|\\[\\w{3} \\w{3} \\d\\d? \\d\\d:\\d\\d:\\d\\d \\d{4}]"
            + "|\\[(?:rank|default)\\d+]:|\\[\\d+,\\d+]<std(?:out|err)>:|kernel:"
            + "|[IWEF]\\d{4} \\d\\d:\\d\\d:[\\d.]+|[A-Z][a-z]{2} [A-Z][a-z]{2} \\d\\d? [\\d:.]{8,12} \\d{4}:)"));

    /** @param stack whose prefix or message it is; empty for an envelope */
    private record Mark(Span span, String stack, boolean isPrefix) {
        Mark movedBy(int offset) {
            return new Mark(new Span(span.start() + offset, span.end() + offset), stack, isPrefix);
        }
    }

    /**
     * A long log repeats its lines with other numbers, so only one of each kind is searched.
     *
     * @param copies for each line's offset in the text, the offsets of its like in the whole log
     */
    private record Kinds(String text, NavigableMap<Integer, List<Integer>> copies) {
        static Kinds of(String log, List<Mark> envelopes) {
            StringBuilder text = new StringBuilder();
            NavigableMap<Integer, List<Integer>> copies = new TreeMap<>();
            Map<String, List<Integer>> byShape = new HashMap<>();
            int from = 0;
            for (int next = 0; next <= envelopes.size(); next++) {
                int to = next < envelopes.size() ? envelopes.get(next).span.start() : log.length();
                String line = log.substring(from, to);
                List<Integer> alike = byShape.computeIfAbsent(LineShape.digitsAlike(line), shape -> new ArrayList<>());
                if (alike.isEmpty()) {
                    copies.put(text.length(), alike);
                    text.append(line);
                }
                alike.add(from);
                from = to;
            }
            return new Kinds(text.toString(), copies);
        }
    }

    private MessageStarts() {}

    public static List<Integer> in(String line, Signatures signatures) {
        StringBuilder text = new StringBuilder();
        int[] origins = new int[line.length() + 1];
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) > ' ' || (i > 0 && line.charAt(i - 1) > ' ')) {
                origins[text.length()] = i;
                text.append(line.charAt(i) > ' ' ? line.charAt(i) : ' ');
            }
        }
        return starts(marks(text.toString(), signatures)).stream()
                .map(start -> origins[start])
                .toList();
    }

    private static List<Mark> marks(String text, Signatures signatures) {
        List<Mark> marks = new ArrayList<>();
        for (Matcher envelope = ENVELOPE.find(text, 0);
                envelope != null;
                envelope = ENVELOPE.find(text, envelope.end())) {
            marks.add(new Mark(new Span(envelope.start(), envelope.end()), "", true));
        }
        Kinds kinds = Kinds.of(text, marks);
        for (Mark mark : ofSignatures(kinds.text, signatures)) {
            Map.Entry<Integer, List<Integer>> kind = Objects.requireNonNull(kinds.copies.floorEntry(mark.span.start()));
            kind.getValue().forEach(copy -> marks.add(mark.movedBy(copy - kind.getKey())));
        }
        marks.sort(Comparator.comparingInt((Mark mark) -> mark.span.start()).thenComparing(mark -> !mark.isPrefix));
        return marks;
    }

    private static List<Mark> ofSignatures(String text, Signatures signatures) {
        List<Mark> marks = new ArrayList<>();
        Map<LinePattern, String> prefixes = new LinkedHashMap<>();
        for (SignatureLine candidate : signatures.candidates(text)) {
            Signature signature = candidate.signature();
            if (candidate.part().pattern().find(text, 0, new HashMap<>()) == null) {
                continue;
            }
            signature.prefixes().forEach(prefix -> prefixes.put(prefix, signature.stack()));
            // A follow-up that cannot stand alone is also read from the line of its message.
            if (signature.kind() != null
                    && !candidate.isCatchAll()
                    && candidate.part().alone()) {
                addAll(candidate.part().pattern(), text, signature.stack(), false, marks);
            }
        }
        prefixes.forEach((prefix, stack) -> addAll(prefix, text, stack, true, marks));
        return marks;
    }

    private static void addAll(LinePattern pattern, String text, String stack, boolean isPrefix, List<Mark> marks) {
        for (int from = 0; from < text.length(); ) {
            Span span = pattern.find(text, from, new HashMap<>());
            if (span == null) {
                return;
            }
            int wordStart = text.lastIndexOf(' ', span.start()) + 1;
            if (wordStart < text.length()) {
                marks.add(new Mark(new Span(wordStart, span.end()), stack, isPrefix));
            }
            from = Math.max(span.end(), span.start() + 1);
        }
    }

    /** A line that has a prefix runs to the next prefix, or to a message of another stack. */
    private static List<Integer> starts(List<Mark> marks) {
        List<Integer> starts = new ArrayList<>();
        int prefixEnd = -1;
        int messageEnd = -1;
        Set<String> stacks = new HashSet<>();
        for (Mark mark : marks) {
            int start = mark.span.start();
            boolean prefixed = prefixEnd >= 0;
            boolean continues;
            if (mark.isPrefix) {
                continues = prefixed && start <= prefixEnd + 1;
            } else if (messageEnd < 0) {
                continues = prefixed && start <= prefixEnd + PREFIX_REACH;
            } else {
                continues = start < messageEnd || (prefixed && stacks.contains(mark.stack));
            }
            if (!continues && (starts.isEmpty() || starts.get(starts.size() - 1) < start)) {
                starts.add(start);
                prefixEnd = -1;
                messageEnd = -1;
                stacks.clear();
            }
            if (mark.isPrefix) {
                prefixEnd = Math.max(prefixEnd, mark.span.end());
            } else {
                messageEnd = Math.max(messageEnd, mark.span.end());
            }
            stacks.add(mark.stack);
        }
        return starts;
    }
}
