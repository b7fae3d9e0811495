package org.ibtriage.ticket;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ibtriage.config.Notes;
import org.ibtriage.input.Inputs;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.report.data.JsonReport;
import org.ibtriage.report.data.PlainText;
import org.ibtriage.report.data.Wording;
import org.ibtriage.report.model.CounterRise;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.JobSummary;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.model.TimelineEntry;
import org.ibtriage.report.pdf.PdfReport;
import org.ibtriage.value.ActionKind;
import org.ibtriage.value.Counter;

/** The zip: ticket.txt, report.pdf, the raw files under raw/, and SHA256SUMS. */
public final class Ticket {
    private static final int STEPS_ASKED_FOR = 2;

    private final Report report;
    private final Diagnosis diagnosis;
    private final RawFiles raw;
    private final boolean redacted;
    private final String text;
    private final VendorPages pages;

    /**
     * The ticket for the diagnosis of that number in the report, counted from 1.
     *
     * @param patterns those of the report's patterns that bear on it
     */
    public Ticket(
            Report whole,
            int number,
            List<String> patterns,
            Notes notes,
            ParsedInput parsedInput,
            Function<PortRow, Map<Counter, CounterRise>> rises,
            boolean redacted) {
        diagnosis = whole.diagnoses().get(number - 1);
        report = narrowed(whole, number, patterns);
        raw = new RawFiles(
                parsedInput,
                Stream.concat(diagnosis.evidence().stream(), VendorPages.citedInTables(report))
                        .toList());
        this.redacted = redacted;
        text = VendorText.write(report, notes, parsedInput, raw, rises, redacted);
        pages = VendorPages.of(report, notes, parsedInput, rises);
    }

    /** Walks the inputs of the report again, for the raw files. */
    public void write(Inputs inputs, OutputStream out) throws IOException {
        try (SummedZip zip = new SummedZip(out, report.created())) {
            zip.add("ticket.txt", entry -> entry.write(text.getBytes(UTF_8)));
            zip.add(
                    "report.pdf",
                    entry -> PdfReport.write("pdf/ticket.ftl", pages, report, JsonReport.bytes(report), entry));
            inputs.walk(file -> {
                if (raw.contains(file.name())) {
                    zip.add(raw.entryName(file.name()), file.content()::transferTo);
                }
            });
            zip.addSums("SHA256SUMS");
        }
    }

    /** What the sender should know and the vendor need not read. */
    public String adviceToSender(String zip) {
        PlainText advice = new PlainText()
                .item("Subject: ", pages.subject())
                .gap()
                .line("Written: " + zip)
                .paragraph(
                        "Paste its ticket.txt into the vendor's form, and attach the zip. Its raw files ("
                                + raw.names().size() + ") are "
                                + (redacted
                                        ? "redacted. Names below are aliases, which 'ibtriage reveal' turns back."
                                        : "without keys and passwords, but with your host names and addresses. --redact replaces those."))
                .gap()
                .line("Support will probably ask next for:")
                .item("- ", "your support contract number");
        diagnosis.actions().stream()
                .filter(action ->
                        action.kind() == ActionKind.INSPECT && !action.disturbsJobs() && action.command() != null)
                .limit(STEPS_ASKED_FOR)
                .forEach(action -> Wording.addStep(advice, "- ", action));
        if (!raw.hasIbdiagnet()) {
            advice.item("- ", "the folder that this writes, as root on any host of the fabric:");
            Wording.addCommand(advice, "  ", Unknowns.IBDIAGNET);
        }
        return advice.item("- ", "anything that ticket.txt lists as not yet known")
                .toString();
    }

    /** The report with one diagnosis, and a timeline without the others' events. */
    private static Report narrowed(Report whole, int number, List<String> patterns) {
        Diagnosis only = whole.diagnoses().get(number - 1);
        List<TimelineEntry> timeline = whole.timeline().stream()
                .filter(entry -> entry.diagnosis() == null || entry.diagnosis() == number)
                .map(Ticket::renumbered)
                .toList();
        List<JobSummary> jobs = whole.jobs().stream()
                .filter(job -> Objects.equals(job.diagnosis(), number))
                .map(JobSummary::renumbered)
                .toList();
        return new Report(
                whole.version(),
                whole.created(),
                verdictOn(only, whole),
                only.title() + " " + only.summary(),
                whole.checked(),
                whole.zone(),
                whole.fabric(),
                List.of(only),
                jobs,
                whole.jobDetails().only(jobs),
                whole.checks(),
                whole.assumptions(),
                patterns,
                whole.notes().withoutDismissed(),
                null,
                whole.notUnderstood(),
                timeline,
                whole.inventory(),
                whole.ports(),
                whole.inputs(),
                whole.thresholds(),
                whole.letterhead(),
                null);
    }

    /** A report that leaves a fault out must neither take that fault's verdict nor say "healthy". */
    private static Report.Verdict verdictOn(Diagnosis only, Report whole) {
        return switch (only.severity()) {
            case CRITICAL -> Report.Verdict.CRITICAL;
            case WARNING -> Report.Verdict.WARNING;
            case INFO ->
                whole.verdict() == Report.Verdict.HEALTHY ? Report.Verdict.HEALTHY : Report.Verdict.INCONCLUSIVE;
        };
    }

    private static TimelineEntry renumbered(TimelineEntry entry) {
        return new TimelineEntry(
                entry.from(),
                entry.to(),
                entry.yearKnown(),
                entry.basis(),
                entry.lane(),
                entry.subject(),
                entry.text(),
                entry.count(),
                entry.diagnosis() == null ? null : 1,
                entry.citation());
    }
}
