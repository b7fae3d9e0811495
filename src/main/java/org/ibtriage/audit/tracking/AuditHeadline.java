package org.ibtriage.audit.tracking;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.ibtriage.report.data.Ids;
import org.ibtriage.report.model.Audit;
import org.ibtriage.report.model.Report;
import org.ibtriage.wording.Phrases;
import org.ibtriage.wording.Times;
import org.jspecify.annotations.Nullable;

/** The change in a sentence. */
final class AuditHeadline {
    private AuditHeadline() {}

    static String of(
            List<Audit.Standing> problems,
            int dismissed,
            List<Audit.Resolved> resolved,
            List<Audit.Unseen> unseen,
            Report.Verdict verdict,
            @Nullable Instant previous,
            Instant now,
            Times times) {
        String calm = verdict == Report.Verdict.HEALTHY
                ? "The fabric is healthy."
                : "No fault was found, but too little was seen to call the fabric healthy.";
        if (previous == null && dismissed > 0) {
            return "This first audit finds "
                    + (problems.isEmpty() ? "no problem" : Phrases.count(problems.size(), "problem"))
                    + " besides what the notes dismiss.";
        }
        if (previous == null) {
            return problems.isEmpty()
                    ? calm + " This is the first audit."
                    : "This first audit finds " + Phrases.count(problems.size(), "problem") + ".";
        }
        List<String> parts = new ArrayList<>();
        for (Audit.Status status : Audit.Status.values()) {
            add(
                    parts,
                    problems.stream()
                            .filter(problem -> problem.status() == status && problem.waiver() == null)
                            .count(),
                    Ids.of(status));
        }
        add(parts, problems.stream().filter(problem -> problem.waiver() != null).count(), "waived");
        add(parts, resolved.stream().filter(Audit.Resolved::confirmed).count(), "confirmed as repaired");
        add(
                parts,
                resolved.stream().filter(gone -> !gone.confirmed()).count(),
                "gone but not yet proven under traffic");
        add(parts, unseen.size(), "out of sight");
        String since = "since "
                + (times.day(previous).equals(times.day(now)) ? times.moment(previous, true) : times.day(previous));
        if (parts.isEmpty() && dismissed > 0) {
            return "The notes dismiss " + Phrases.count(dismissed, "problem") + ". No other has come or gone " + since
                    + ".";
        }
        if (parts.isEmpty()) {
            return calm + " No problem has come or gone " + since + ".";
        }
        return (problems.isEmpty() && unseen.isEmpty() && dismissed == 0 ? calm + " " : "") + "S" + since.substring(1)
                + ", " + Phrases.list(parts) + "."
                + (dismissed == 0 ? "" : " The notes dismiss " + Phrases.number(dismissed) + " more.");
    }

    /** Only the first part names what is counted. */
    private static void add(List<String> parts, long count, String state) {
        if (count > 0) {
            parts.add((parts.isEmpty() ? Phrases.count(count, "problem") : Phrases.number(count))
                    + (count == 1 ? " is " : " are ")
                    + state);
        }
    }
}
