package org.ibtriage.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.input.Inputs;
import org.ibtriage.input.PathNames;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.observation.Section;
import org.ibtriage.query.SearchIndexer;
import org.ibtriage.report.data.PlainText;
import org.ibtriage.report.data.TablesawStart;
import org.ibtriage.report.model.Audit;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.view.Pages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The arguments of every command that writes a report. */
final class ReportArguments {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            order = 1,
            description = "Where to write. Default: reports/<name of the first input>.")
    private @Nullable Path output;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            split = ",",
            order = 2,
            description =
                    "Any of html, pdf, json, csv (ports and timeline), txt and prom (for node_exporter). Default: html,pdf,json.")
    private List<Format> formats = List.of();

    @Option(
            names = "--fail-on",
            paramLabel = "LEVEL",
            order = 3,
            description = "Exit with 1 if the verdict is at least warning, or critical.")
    private @Nullable FailOn failOn;

    /** Refuses a folder that cannot be written, or in which a report would replace a file of the user's. */
    Path folder(Inputs inputs, Console console) {
        return folder(inputs.labels().get(0), console);
    }

    Path folder(String name, Console console) {
        Path folder = output == null ? console.files().getPath("reports", PathNames.stem(name)) : output;
        OutputFiles.requireWritable(folder);
        formats().forEach(format -> format.files(folder).forEach(EarlierOutputs::requireReplaceable));
        return folder;
    }

    EnumSet<Format> formats() {
        return formats.isEmpty() ? EnumSet.of(Format.HTML, Format.PDF, Format.JSON) : EnumSet.copyOf(formats);
    }

    /** Starts the library that sums up the ports, if the pages will have any. */
    void prepareFor(ParsedInput input) {
        if ((formats().contains(Format.HTML) || formats().contains(Format.PDF))
                && input.files().stream()
                        .flatMap(file -> file.sections().stream())
                        .anyMatch(section -> section.kind() == Section.Kind.TOOL)) {
            TablesawStart.ahead();
        }
    }

    /** Starts on the index of the HTML's search, which is made while the other formats are written. */
    Pages pages(Report report, Analysis.Study study, SiteConfig config) {
        return formats().contains(Format.HTML)
                ? new Pages(report, CompletableFuture.supplyAsync(() -> SearchIndexer.index(study, config))::join)
                : new Pages(report);
    }

    /** Gives the lines that name what was written. */
    PlainText write(Pages pages, Path folder, AnalysisArguments analysis) {
        List<OutputFiles.Output> outputs = formats().stream()
                .flatMap(format -> format.outputs(pages, folder, analysis.readers()).stream())
                .toList();
        return write(outputs, folder, analysis);
    }

    PlainText write(List<OutputFiles.Output> outputs, Path folder, AnalysisArguments analysis) {
        outputs.forEach(planned -> analysis.requireNoInput(planned.file()));
        // The pages lead the list and are rendered in the background, so the other files are written meanwhile.
        List<OutputFiles.Output> pagesLast = new ArrayList<>(outputs);
        Collections.reverse(pagesLast);
        OutputFiles.write(pagesLast);
        PlainText paths = new PlainText().line("").line("Written:");
        outputs.forEach(written -> paths.line("  " + written.file()));
        List<Path> older = EnumSet.complementOf(formats()).stream()
                .flatMap(format -> format.files(folder).stream())
                .filter(EarlierOutputs::isReport)
                .toList();
        if (!older.isEmpty()) {
            paths.line("Left from an earlier run, and perhaps of another input:");
            older.forEach(file -> paths.line("  " + file));
        }
        return paths;
    }

    int exitStatus(Report.Verdict verdict) {
        return failOn != null && failOn.reachedBy(verdict) ? ExitStatus.FAIL_ON_REACHED : ExitStatus.DONE;
    }

    /** A waived problem does not count. */
    int exitStatus(Report report) {
        Audit audit = report.audit();
        boolean reached = IntStream.range(0, report.diagnoses().size())
                .filter(i -> audit == null || audit.standings().get(i).waiver() == null)
                .mapToObj(i -> switch (report.diagnoses().get(i).severity()) {
                    case CRITICAL -> Report.Verdict.CRITICAL;
                    case WARNING -> Report.Verdict.WARNING;
                    case INFO -> Report.Verdict.HEALTHY;
                })
                .anyMatch(verdict -> failOn != null && failOn.reachedBy(verdict));
        return reached ? ExitStatus.FAIL_ON_REACHED : ExitStatus.DONE;
    }
}
