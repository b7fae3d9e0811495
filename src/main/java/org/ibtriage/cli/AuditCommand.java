package org.ibtriage.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.ibtriage.audit.Auditor;
import org.ibtriage.audit.InputBatches;
import org.ibtriage.audit.tracking.PeriodWriter;
import org.ibtriage.config.TypedTime;
import org.ibtriage.config.Waiver;
import org.ibtriage.config.WaiversFile;
import org.ibtriage.history.History;
import org.ibtriage.input.InputException;
import org.ibtriage.input.Inputs;
import org.ibtriage.input.TemporaryFiles;
import org.ibtriage.narrative.Options;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.observation.Stamp;
import org.ibtriage.report.data.AuditText;
import org.ibtriage.report.data.PeriodFiles;
import org.ibtriage.report.data.PlainText;
import org.ibtriage.report.model.Period;
import org.ibtriage.report.model.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description =
                "Analyse, record the result in a history, and say what has changed. With no input, report on the period that the history holds.",
        sortOptions = false,
        abbreviateSynopsis = true,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:a report was written and the audit recorded",
            "1:the same, and a problem that is not waived reached --fail-on",
            "2:wrong usage or configuration; the report or the history cannot be written; or the history is of another fabric or a newer ibtriage",
            "3:the input cannot be read, holds nothing recognisable, or is past a limit"
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  ibtriage audit bundle.tar.gz --history /var/lib/ibtriage/history",
            "  ibtriage audit before.tar.gz after.tar.gz",
            "  ibtriage audit --history history --since 2026-01-01 --until 2026-03-31",
            "  ibtriage audit week-11/ --at 2026-03-09T06:00 --history history",
            "  ibtriage audit bundle.tar.gz --history history --quiet --format prom"
        })
final class AuditCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private final AnalysisArguments analysis = new AnalysisArguments.InputOptional();

    @Mixin
    private final ReportArguments reports = new ReportArguments();

    @Option(
            names = "--history",
            paramLabel = "DIR",
            order = 0,
            description =
                    "The folder of this fabric's audits; it is made if need be. Several bundles are audited in the order of their collection, and the last is reported; they need no history.")
    private @Nullable Path folder;

    @Option(
            names = "--at",
            paramLabel = "TIME",
            order = 4,
            description = "The time of collection, in place of the input's own.")
    private @Nullable TypedTime at;

    @Option(
            names = "--waivers",
            paramLabel = "FILE",
            order = 5,
            description = "Known faults that shall not trip --fail-on for a while (YAML).")
    private @Nullable Path waivers;

    @Option(
            names = {"-q", "--quiet"},
            order = 6,
            description =
                    "Print nothing unless something is new or worse, or the audit saw no fabric or far less than usual.")
    private boolean quiet;

    AuditCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Options options = analysis.options();
        if (analysis.inputs().isEmpty() && folder != null) {
            return reportOnPeriod(folder, options);
        }
        List<List<String>> batches = batches(options);
        if (folder != null) {
            requireHistoryOutsideInputs(folder);
            return auditAll(batches, new History(folder, analysis.readers()), options);
        }
        if (batches.size() < 2) {
            throw new UsageException("audit needs --history DIR, or two whole collections to compare: BEFORE AFTER");
        }
        List<String> last = batches.get(batches.size() - 1);
        if (batches.size() == 2
                && last.contains(analysis.inputs().get(0))
                && batches.get(0).contains(analysis.inputs().get(1))) {
            console.complain(analysis.inputs().get(0) + " was collected after "
                    + analysis.inputs().get(1) + ", so it is taken for AFTER");
        }
        Path scratch = Files.createTempDirectory("ibtriage-history-");
        TemporaryFiles.deleteAtExit(scratch);
        History history = new History(scratch, analysis.readers());
        try {
            return auditAll(batches, history, options);
        } finally {
            history.entryFiles().forEach(entry -> TemporaryFiles.delete(entry.file()));
            TemporaryFiles.delete(scratch);
        }
    }

    private int reportOnPeriod(Path stored, Options options) {
        if (at != null || waivers != null) {
            throw new UsageException(
                    "--at and --waivers need an input to audit; choose the period with --since and --until");
        }
        Path output = reports.folder("period", console);
        History history = new History(stored, analysis.readers());
        history.entryFiles().forEach(entry -> analysis.readers().add(entry.file()));
        Period period = new PeriodWriter(options).write(history, Version.NUMBER, Instant.now());
        PlainText written = reports.write(
                PeriodOutputs.of(period, reports.formats(), output, analysis.readers()), output, analysis);
        history.damage().forEach(console::complain);
        if (!quiet) {
            console.print(PeriodFiles.brief(period) + written);
        }
        return reports.exitStatus(period.verdict());
    }

    /** The last audit is recorded after it is told, so that a run that dies in between tells its news again. */
    private int auditAll(List<List<String>> batches, History history, Options options) {
        List<Waiver> waived =
                waivers == null ? List.of() : WaiversFile.read(waivers, Auditor.waivable(), analysis.warnings());
        List<String> last = batches.get(batches.size() - 1);
        PlainText recorded = new PlainText().line("Recorded:");
        Auditor.Result result;
        Path output;
        boolean speak = !quiet;
        try (Inputs inputs = open(last)) {
            output = reports.folder(inputs, console);
            for (List<String> earlier : batches.subList(0, batches.size() - 1)) {
                try (Inputs older = open(earlier)) {
                    Auditor.Result passed = audit(older, history, options, waived);
                    // The last audit may find the same problem unchanged, and then nobody would hear of it.
                    if (quiet && hasNews(passed.report())) {
                        console.progress().erase();
                        console.print(new PlainText().line("From " + String.join(", ", earlier) + ":")
                                + AuditText.brief(passed.report()) + "\n");
                        speak = true;
                    }
                    Path entry = passed.record();
                    if (folder == null) {
                        TemporaryFiles.deleteAtExit(entry);
                    }
                    recorded.line("  " + entry);
                }
            }
            result = audit(inputs, history, options, waived);
        }
        console.progress().show("Writing the report");
        Report report = result.report();
        PlainText written = reports.write(reports.pages(report, result.study(), options.config()), output, analysis);
        console.progress().erase();
        analysis.warnOfSettings(result::names, console);
        history.damage().forEach(console::complain);
        speak |= hasNews(report);
        if (speak) {
            console.print(AuditText.brief(report) + written);
        }
        if (folder != null) {
            recorded.line("  " + result.record());
            if (speak) {
                console.print(recorded.toString());
            }
        }
        return reports.exitStatus(report);
    }

    private static boolean hasNews(Report report) {
        return Objects.requireNonNull(report.audit()).hasNews();
    }

    private Auditor.Result audit(Inputs inputs, History history, Options options, List<Waiver> waived) {
        console.progress().show("Reading");
        ParsedInput parsedInput = AnalysisArguments.read(inputs, options);
        // Even --quiet must tell, since what a damaged input lacks would pass for no news.
        console.warnOfDamage(parsedInput);
        if (quiet && parsedInput.files().stream().anyMatch(ParsedFile::mayHideFault)) {
            console.complain("not searched: " + parsedInput.unsearched().orElseThrow());
        }
        console.progress().show("Analysing");
        return new Auditor(history, analysis.withNotesOf(parsedInput, options), waived, Version.NUMBER)
                .audit(parsedInput, at == null ? Stamp.UNKNOWN : at.first(), Instant.now());
    }

    private Inputs open(List<String> names) {
        return analysis.open(names, console);
    }

    /** The entries quote log lines, which would count again. */
    private void requireHistoryOutsideInputs(Path stored) {
        Path history = stored.toAbsolutePath().normalize();
        for (String input : analysis.inputs()) {
            if (!input.equals("-")
                    && history.startsWith(
                            console.files().getPath(input).toAbsolutePath().normalize())) {
                throw new UsageException(
                        "the history " + stored + " lies within the input " + input + "; keep it elsewhere");
            }
        }
    }

    private List<List<String>> batches(Options options) {
        if (analysis.inputs().size() <= 1) {
            return List.of(analysis.inputs());
        }
        List<List<String>> batches = InputBatches.of(analysis.inputs(), name -> peek(name, options), options);
        if (at != null && batches.size() > 1) {
            throw new UsageException("--at dates one audit, and these inputs are " + batches.size()
                    + "; audit them one by one, each with its own --at");
        }
        return batches;
    }

    /** Standard input can be read only once. Whatever is wrong with an input is told when its audit reads it. */
    private Optional<ParsedInput> peek(String name, Options options) {
        if (name.equals("-")) {
            return Optional.empty();
        }
        try (Inputs inputs = open(List.of(name))) {
            return Optional.of(AnalysisArguments.read(inputs, options));
        } catch (InputException notOnItsOwn) {
            return Optional.empty();
        }
    }
}
