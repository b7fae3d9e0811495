package org.ibtriage.parse.signature;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibtriage.parse.envelope.Envelope;
import org.ibtriage.parse.log.LogScanner;
import org.ibtriage.parse.signature.Recognition.Match;
import org.jspecify.annotations.Nullable;

/** Holds single lines against the signatures. Each thread needs its own. */
public final class LineMatcher {
    private static final int MOST_REMEMBERED = 2048;

    private record Remembered(List<SignatureLine> candidates, boolean stamped, List<Match> matches) {}

    private final Signatures signatures;
    /** In a storm, many hosts say the very same. */
    private final Map<String, Remembered> recent = new HashMap<>();

    public LineMatcher(Signatures signatures) {
        this.signatures = signatures;
    }

    public Recognition read(String line) {
        int longest = LogScanner.LONGEST_LINE;
        String text = Blanks.squeeze(line.length() > longest ? line.substring(0, longest) : line);
        Envelope envelope = Envelope.of(text);
        List<SignatureLine> candidates = signatures.candidates(text);
        return new Recognition(line, envelope, candidates.isEmpty() ? List.of() : recall(candidates, envelope));
    }

    private List<Match> recall(List<SignatureLine> candidates, Envelope envelope) {
        boolean stamped = envelope.stamp() != null;
        Remembered known = recent.get(envelope.message());
        if (known == null || known.stamped != stamped || !known.candidates.equals(candidates)) {
            known = new Remembered(candidates, stamped, matches(candidates, envelope));
            if (recent.size() == MOST_REMEMBERED) {
                recent.clear();
            }
            recent.put(envelope.message(), known);
        }
        return known.matches;
    }

    private static List<Match> matches(List<SignatureLine> candidates, Envelope envelope) {
        String text = envelope.message();
        List<Match> matches = new ArrayList<>(1);
        Map<String, String> values = new HashMap<>();
        for (SignatureLine candidate : candidates) {
            if (!matches.isEmpty() && candidate.isCatchAll()) {
                break;
            }
            LinePattern.Span span =
                    candidate.part().stamped() && envelope.stamp() == null ? null : read(candidate, text, values);
            if (span == null) {
                continue;
            }
            for (LinePattern prefix : candidate.signature().prefixes()) {
                if (prefix.find(text.substring(0, span.end()), 0, values) != null) {
                    break;
                }
            }
            matches.add(new Match(candidate, readRest(candidate, candidates, text, span.end(), values), values));
            if (candidate.part().alone()) {
                break;
            }
            values = new HashMap<>();
        }
        return matches;
    }

    /** Reads the follow-ups that stand later on the same line, and returns the index of the last. */
    private static int readRest(
            SignatureLine first, List<SignatureLine> candidates, String text, int from, Map<String, String> values) {
        int lastPart = first.index();
        int at = from;
        for (SignatureLine next : candidates) {
            if (next.index() > lastPart
                    && next.signature().id().equals(first.signature().id())) {
                LinePattern.Span span = read(next, text.substring(at), values);
                if (span != null) {
                    lastPart = next.index();
                    at += span.end();
                }
            }
        }
        return lastPart;
    }

    private static LinePattern.@Nullable Span read(SignatureLine candidate, String text, Map<String, String> values) {
        LinePattern.Span span = candidate.part().pattern().find(text, 0, values);
        if (span != null) {
            candidate.part().constants().forEach(values::putIfAbsent);
        }
        return span;
    }
}
