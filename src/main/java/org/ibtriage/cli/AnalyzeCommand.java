package org.ibtriage.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.ibtriage.input.Inputs;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.Options;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.parse.plan.PlanFile;
import org.ibtriage.report.data.TerminalVerdict;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.view.Pages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "analyze",
        description = "Say what broke, how we know, and what to do next.",
        sortOptions = false,
        abbreviateSynopsis = true,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:a report was written",
            "1:a report was written, and --fail-on was reached",
            "2:wrong usage or configuration, or the report cannot be written",
            "3:the input cannot be read, holds nothing recognisable, or is past a limit"
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  ibtriage analyze bundle.tar.gz",
            "  ibtriage analyze slurm-4711.out /var/log/opensm.log --since 2026-03-09",
            "  ibtriage analyze /var/tmp/ibdiagnet2 --notes notes.yaml -o case-17",
            "  ibqueryerrors | ibtriage analyze - --format json --fail-on warning"
        })
final class AnalyzeCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private final AnalysisArguments analysis = new AnalysisArguments.InputRequired();

    @Mixin
    private final ReportArguments reports = new ReportArguments();

    @Option(
            names = "--job",
            paramLabel = "ID",
            order = 15,
            description = "Report on this job only, and leave out the errors of the others.")
    private @Nullable String job;

    @Option(
            names = "--plan",
            paramLabel = "FILE",
            order = 15,
            description = "The cabling plan to hold the fabric against: a CSV of cables, or an earlier ibnetdiscover.")
    private @Nullable Path plan;

    AnalyzeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Options options = analysis.options();
        Path folder;
        Pages pages;
        try (Inputs inputs = analysis.open(console)) {
            folder = reports.folder(inputs, console);
            pages = analyze(inputs, options);
        }
        Report report = pages.report();
        console.progress().show("Writing the report");
        console.print(TerminalVerdict.of(report) + reports.write(pages, folder, analysis));
        return reports.exitStatus(report);
    }

    private ParsedFile readPlan(Path file, Options options) {
        ParsedFile read = PlanFile.read(file, topology -> {
            try (Inputs inputs = analysis.open(List.of(topology.toString()), console)) {
                return AnalysisArguments.read(inputs, options);
            }
        });
        analysis.readers().add(file);
        return read;
    }

    /** What was read is garbage once the search is indexed, which leaves a large fabric's report room to be written. */
    private Pages analyze(Inputs inputs, Options options) {
        Optional<ParsedFile> planned = Optional.ofNullable(plan).map(file -> readPlan(file, options));
        ParsedInput read = AnalysisArguments.read(inputs, options);
        ParsedInput parsedInput = planned.map(read::with).orElse(read);
        console.progress().show("Analysing");
        reports.prepareFor(parsedInput);
        Analysis.Study study = analysis.study(
                parsedInput, analysis.withNotesOf(parsedInput, options).onlyJob(job), console);
        return reports.pages(study.report(), study, options.config());
    }
}
