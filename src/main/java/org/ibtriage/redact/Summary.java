package org.ibtriage.redact;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ibtriage.input.OwnArchive;
import org.ibtriage.redact.text.Edit;
import org.ibtriage.redact.text.Kind;
import org.ibtriage.report.data.PlainText;

/** What a redaction did, and what it cannot promise. */
public final class Summary {
    private static final int FILES_NAMED = 20;

    private record Loss(String file, String reason) {}

    private final Redaction.Request request;
    private final List<String> ordinaryNames;
    private final Map<Kind, Long> places = new EnumMap<>(Kind.class);
    private final List<Loss> losses = new ArrayList<>();
    private long kept;
    private long blanked;

    Summary(Redaction.Request request, List<String> ordinaryNames) {
        this.request = request;
        this.ordinaryNames = ordinaryNames;
    }

    synchronized void count(List<Edit> edits) {
        int from = -1;
        for (Edit edit : edits) {
            if (edit.from() != from) {
                places.merge(edit.kind(), 1L, Long::sum);
            }
            from = edit.from();
        }
    }

    synchronized void countKey() {
        places.merge(Kind.SECRET, 1L, Long::sum);
    }

    void lines(long keptLines, long blankedLines) {
        kept = keptLines;
        blanked = blankedLines;
    }

    /** How much of the input's text is left. */
    public String share() {
        return request.keepUnknownLines()
                ? "Every line was kept, also those that do not bear on the fabric. Read what you send."
                : String.format(
                        Locale.ROOT,
                        "Kept %,d of %,d lines (%d%%): tool output, and the lines that bear on the fabric. The others keep only their time and host.",
                        kept,
                        kept + blanked,
                        100 * kept / Math.max(1, kept + blanked));
    }

    void lost(String file, String reason) {
        losses.add(new Loss(file, reason));
    }

    /** For the sender: it holds real names. */
    public String text() {
        PlainText text = new PlainText().paragraph(share()).gap().line("Replaced or removed, and in how many places:");
        for (Kind kind : Kind.values()) {
            boolean kept = request.profile() == Profile.VENDOR && (kind == Kind.GUID || kind == Kind.SERIAL);
            String count = kept ? "kept" : String.format(Locale.ROOT, "%,d", places.getOrDefault(kind, 0L));
            text.line(String.format(Locale.ROOT, "%12s  %s", count, kind.plural()));
        }
        if (!losses.isEmpty()) {
            text.gap().line("Left out, wholly or in part:");
            losses.stream().limit(FILES_NAMED).forEach(loss -> text.item("- ", loss.file + ": " + loss.reason));
            if (losses.size() > FILES_NAMED) {
                text.line("- and " + (losses.size() - FILES_NAMED) + " more, which " + OwnArchive.LEFT_OUT + " lists");
            }
        }
        text.gap().paragraph("The output was searched for every name that was learnt, and holds none.");
        text.gap().line("What this cannot promise:");
        if (!ordinaryNames.isEmpty()) {
            text.item(
                    "- ",
                    "These names are also ordinary words, and were replaced only where they stand as names: "
                            + String.join(", ", ordinaryNames.subList(0, Math.min(FILES_NAMED, ordinaryNames.size())))
                            + (ordinaryNames.size() > FILES_NAMED ? " and more." : "."));
        }
        return text.item(
                        "- ",
                        "In a line that is kept, a name in free text stays unless something marks it as one: a person, a project,"
                                + " a customer, a password without a label. List such words with --word.")
                .item(
                        "- ",
                        "Times, the time zone, versions, models, the size and layout of the fabric, and the"
                                + " numbers in host names stay. Someone who knows the site may know it by them.")
                .toString();
    }
}
