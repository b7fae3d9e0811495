package org.ibtriage.report.data;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.ibtriage.report.model.Audit;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.Report;
import org.ibtriage.wording.Phrases;
import org.ibtriage.wording.Times;

/** The change since the last audit, for a terminal or a mail. */
public final class AuditText {
    private static final int MOST_IN_BRIEF = 8;
    private static final int MOST_IN_FULL = 40;
    private static final String MARGIN = "   ";
    private static final String BULLET = "- ";

    private final Report report;
    private final Audit audit;
    private final PlainText text;
    private final int most;

    private AuditText(Report report, PlainText text, int most) {
        this.report = report;
        this.audit = Objects.requireNonNull(report.audit());
        this.text = text;
        this.most = most;
    }

    /** What a run prints. */
    public static String brief(Report report) {
        AuditText brief = new AuditText(report, new PlainText(), MOST_IN_BRIEF);
        brief.addChange();
        Wording.addDismissed(brief.text, report);
        return brief.text.gap().paragraph(report.checked()).toString();
    }

    /** The opening of report.txt. */
    static void addInFull(Report report, PlainText text) {
        AuditText full = new AuditText(report, text, MOST_IN_FULL);
        full.addChange();
        full.list("Work list, by switch", full.audit.work(), full::addTask);
        full.list(
                "Repeat offenders",
                full.audit.offenders(),
                offender -> text.item(
                        BULLET,
                        offender.part() + ": at fault in " + Phrases.count(offender.audits(), "audit")
                                + (offender.episodes() > 1 ? ", and began " + Phrases.times(offender.episodes()) : "")
                                + (offender.open() ? "." : "; now resolved.")));
        text.heading("This audit alone");
    }

    private void addChange() {
        text.paragraph(report.verdict().name() + ": " + audit.headline());
        text.each(AuditLine.of(report, audit), most, this::addLine);
        PastLines.add(text, report);
        list("Changes in the fabric", audit.drift(), change -> text.item(BULLET, change.text()));
        list("Note", audit.notices(), notice -> text.item(BULLET, notice));
    }

    private void addLine(AuditLine line) {
        Diagnosis diagnosis = line.diagnosis();
        text.gap()
                .line(line.state().toUpperCase(Locale.ROOT) + " (" + Ids.of(diagnosis.cause()) + ", "
                        + Ids.of(diagnosis.severity()) + ", first seen "
                        + new Times(report.zone()).day(line.firstSeen())
                        + ")")
                .item(MARGIN, line.title() + (line.kind() == AuditLine.Kind.NEWS ? " " + diagnosis.summary() : ""))
                .item(MARGIN, line.note());
    }

    private void addTask(Audit.Task task) {
        String place = Objects.requireNonNullElse(task.switchName(), "No switch")
                + (task.rack() == null ? "" : " (rack " + task.rack() + ")")
                + (task.port() == null ? "" : " port " + task.port());
        text.item(
                BULLET,
                place + ", " + task.part() + (task.cableSerial() == null ? "" : ", cable " + task.cableSerial()) + ": "
                        + task.action() + " (diagnosis " + task.diagnosis() + (task.waived() ? ", waived)" : ")"));
    }

    private <T> void list(String title, List<T> items, Consumer<T> add) {
        text.list(title, items, most, add);
    }
}
