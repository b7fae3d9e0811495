package org.ibtriage.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IORunnable;
import org.ibtriage.config.Notes;
import org.ibtriage.input.Inputs;
import org.ibtriage.input.Readers;
import org.ibtriage.input.TemporaryFiles;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.CounterRises;
import org.ibtriage.narrative.InputNames;
import org.ibtriage.narrative.Options;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.redact.Asides;
import org.ibtriage.redact.Profile;
import org.ibtriage.redact.Redaction;
import org.ibtriage.report.data.Ids;
import org.ibtriage.report.model.Report;
import org.ibtriage.ticket.Ticket;
import org.ibtriage.value.Severity;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "ticket",
        description = "Write one diagnosis as a zip for a vendor's support desk.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "The zip holds the text for the vendor's form, the PDF, the files that support",
            "the diagnosis, and checksums. Logs keep only the lines that bear on the fabric,",
            "and no file keeps a management key or a password.",
            "",
            "Examples:",
            "  ibtriage ticket bundle.tar.gz -o ticket.zip",
            "  ibtriage ticket bundle.tar.gz -o ticket.zip --redact --map site.map",
            "  ibtriage ticket bundle.tar.gz --notes notes.yaml --diagnosis 2 -o second.zip"
        })
final class TicketCommand implements Callable<Integer> {
    private final Console console;

    @Mixin
    private final AnalysisArguments analysis = new AnalysisArguments.InputRequired();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.zip",
            required = true,
            order = 1,
            description = "The zip to write.")
    private Path output = Path.of("");

    @Option(
            names = "--diagnosis",
            paramLabel = "N",
            order = 2,
            description = "Its number in the report of the same input and options. Default: 1.")
    private @Nullable Integer number;

    @Option(names = "--redact", order = 3, description = "Replace the site's names, as redact does. Needs --map.")
    private boolean redact;

    @Option(
            names = "--with-opinion",
            order = 8,
            description = "Put the opinion from the notes into the ticket's report.")
    private boolean withOpinion;

    @Mixin
    private final RedactionArguments redaction = new RedactionArguments();

    TicketCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Options options = analysis.options();
        try (Inputs inputs = analysis.open(console)) {
            OutputFiles.requireWritable(output.resolveSibling("."));
            analysis.requireNoInput(output);
            RedactionArguments.requireNoMap(output);
            // What is left of the input has fewer names, or aliases, so the settings are held against the original.
            analysis.warnings().ofNames(() -> namesIn(inputs, options)).forEach(console::complain);
            // Whoever names a map or a word means to redact, and must not get the real names in the zip.
            if (redact || redaction.anyGiven()) {
                console.print(writeRedacted(inputs, options) + "\n" + redaction.reminder());
            } else {
                console.print(writeWithNames(inputs, options));
            }
        }
        return ExitStatus.DONE;
    }

    private static Collection<String> namesIn(Inputs inputs, Options options) {
        return InputNames.of(
                Analysis.study(AnalysisArguments.read(inputs, options), options, Version.NUMBER, Instant.now()));
    }

    /** The ticket is made from the redacted input, so that no part of it has ever seen a real name. */
    private String writeRedacted(Inputs inputs, Options options) {
        Asides asides = new Asides(options.config(), options.notes());
        StringBuilder advice = new StringBuilder();
        redaction.redact(inputs, asides, Profile.VENDOR, output, console, (redacted, map) -> {
            Asides hidden = redacted.hide(asides);
            Options safe =
                    new Options(hidden.config(), hidden.notes(), options.since(), options.until(), options.zone());
            advice.append(write(redacted, safe, true, map::save));
        });
        return advice.toString();
    }

    /** Likewise from what is left of the input, so that no quotation in the text or the PDF holds a secret. */
    private String writeWithNames(Inputs inputs, Options options) {
        console.progress().show("Cutting down the logs");
        try (Redaction cut = redaction.cutDown(inputs, new Asides(options.config(), options.notes()), output)) {
            return write(cut, options, false, () -> {});
        } catch (IOException failure) {
            throw new UsageException("cannot write " + output + ": " + failure.getMessage());
        }
    }

    /** Returns the advice to the sender. */
    private String write(Redaction source, Options options, boolean redacted, IORunnable beforeWriting)
            throws IOException {
        // The private copy below is no input of the user's.
        Readers readers = analysis.readers().soFar();
        Path bundle = Files.createTempFile(RedactionArguments.existingFolderOf(output), ".ibtriage-", ".part");
        TemporaryFiles.deleteAtExit(bundle);
        try {
            try (OutputStream out = Files.newOutputStream(bundle)) {
                source.writeTo(out);
            }
            try (Inputs left = analysis.open(List.of(bundle.toString()), console)) {
                Ticket ticket = ticket(left, options, redacted);
                beforeWriting.run();
                console.progress().show("Writing the ticket");
                OutputFiles.write(List.of(new OutputFiles.Output(output, out -> ticket.write(left, out), readers)));
                return ticket.adviceToSender(output.toString());
            }
        } finally {
            TemporaryFiles.delete(bundle);
        }
    }

    private Ticket ticket(Inputs inputs, Options given, boolean redacted) {
        ParsedInput parsedInput = AnalysisArguments.read(inputs, given);
        console.warnOfDamage(parsedInput);
        Options noted = analysis.withNotesOf(parsedInput, given);
        Options options = withOpinion ? noted : withNotes(noted, noted.notes().withoutOpinion());
        console.progress().show("Analysing");

        analysis.warnings().ofText().forEach(console::complain);
        Analysis.Study study = Analysis.study(parsedInput, options, Version.NUMBER, Instant.now());
        Report report = study.report();
        int chosen = chosen(report);
        return new Ticket(
                report,
                chosen,
                study.patternsOf(chosen),
                options.notes(),
                parsedInput,
                new CounterRises(study.cluster())::of,
                redacted);
    }

    private static Options withNotes(Options options, Notes notes) {
        return new Options(options.config(), notes, options.since(), options.until(), options.zone());
    }

    private int chosen(Report report) {
        int count = report.diagnoses().size();
        if (number == null) {
            if (count == 0 || report.diagnoses().get(0).severity() == Severity.INFO) {
                throw new UsageException("there is no fault to raise with a vendor: the verdict is "
                        + Ids.of(report.verdict()) + ". " + report.headline());
            }
            return 1;
        }
        if (number < 1 || number > count) {
            throw new UsageException("there is no diagnosis " + number + ": the report has "
                    + (count == 0 ? "none" : count + ", numbered from 1"));
        }
        return number;
    }
}
