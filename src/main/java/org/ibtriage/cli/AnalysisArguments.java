package org.ibtriage.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.ibtriage.config.Notes;
import org.ibtriage.config.NotesFile;
import org.ibtriage.config.SettingsWarnings;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.SiteConfigFile;
import org.ibtriage.config.TypedTime;
import org.ibtriage.config.TypedZone;
import org.ibtriage.config.Zones;
import org.ibtriage.input.Inputs;
import org.ibtriage.input.Readers;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.InputNames;
import org.ibtriage.narrative.Options;
import org.ibtriage.observation.Manifest;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.observation.Stamp;
import org.ibtriage.parse.InputReader;
import org.ibtriage.parse.signature.Signatures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of every command that analyses an input. */
abstract class AnalysisArguments {
    static final String INPUT = "A bundle, an archive, a folder or a file, whatever it is called; - is standard input.";

    static final class InputRequired extends AnalysisArguments {
        @Parameters(arity = "1..*", paramLabel = "INPUT", description = INPUT)
        private List<String> inputs = List.of();

        @Override
        List<String> inputs() {
            return inputs;
        }
    }

    static final class InputOptional extends AnalysisArguments {
        @Parameters(arity = "0..*", paramLabel = "INPUT", description = INPUT)
        private List<String> inputs = List.of();

        @Override
        List<String> inputs() {
            return inputs;
        }
    }

    @Option(
            names = "--config",
            paramLabel = "FILE",
            order = 10,
            description = "The site's thresholds, expected rates, racks, own signatures and letterhead (YAML).")
    private @Nullable Path config;

    @Option(
            names = "--notes",
            paramLabel = "FILE",
            order = 11,
            description = "The complaint, what was tried, and your own view (YAML). Adds to the bundle's notes.")
    private @Nullable Path notes;

    @Option(
            names = "--since",
            paramLabel = "TIME",
            order = 12,
            description = "Leave out earlier events. TIME is 2026-03-09, 2026-03-09T14:05 or 2026-03-09T14:05+01:00.")
    private @Nullable TypedTime since;

    @Option(
            names = "--until",
            paramLabel = "TIME",
            order = 13,
            description = "Leave out later events. A date alone includes that day.")
    private @Nullable TypedTime until;

    @Option(
            names = "--timezone",
            paramLabel = "[FILE=]ZONE",
            order = 14,
            description =
                    "The zone of times that state none, such as Europe/Berlin, UTC or +01:00. With FILE, which may be a glob, of just those files. Repeatable.")
    private List<TypedZone> zones = new ArrayList<>();

    @Mixin
    private final LimitArguments limits = new LimitArguments();

    private final SettingsWarnings warnings = new SettingsWarnings();

    /** A bundle may be the only record of a failure, so a slip of the hand must not replace it. */
    void requireNoInput(Path output) {
        requireNoInput(inputs(), output);
    }

    static void requireNoInput(List<String> inputs, Path output) {
        Path target = output.toAbsolutePath().normalize();
        if (inputs.stream()
                .filter(input -> !input.equals("-"))
                .map(target.getFileSystem()::getPath)
                .anyMatch(input -> input.toAbsolutePath().normalize().equals(target))) {
            throw new UsageException(output + " is an input; give -o another name");
        }
        EarlierOutputs.requireReplaceable(output);
    }

    Options options() {
        Stamp first = since == null ? Stamp.UNKNOWN : since.first();
        Stamp last = until == null ? Stamp.UNKNOWN : until.last();
        Instant from = instant(first, ZoneOffset.MAX, last);
        Instant to = instant(last, ZoneOffset.MIN, first);
        if (from != null && to != null && from.isAfter(to)) {
            throw new UsageException("--since is later than --until, so no event would be left");
        }
        return new Options(
                config == null ? SiteConfig.DEFAULT : SiteConfigFile.read(config, warnings),
                notes == null ? Notes.NONE : NotesFile.read(notes, warnings),
                first,
                last,
                zones());
    }

    private Zones zones() {
        ZoneId all = null;
        List<Zones.OfFiles> files = new ArrayList<>();
        for (TypedZone typed : zones) {
            if (typed.files() == null) {
                all = typed.zone();
            } else {
                files.add(new Zones.OfFiles(plain(typed.files()), withinInputs(typed.files()), typed.zone()));
            }
        }
        return new Zones(all, files);
    }

    /** A file is known by its path within an input, but is often typed with the way to that input. */
    private String withinInputs(String typed) {
        String path = plain(typed);
        for (String input : inputs()) {
            String root = plain(input);
            if (path.startsWith(root + "/")) {
                return path.substring(root.length() + 1);
            }
            if (path.equals(root)) {
                return inputs().size() == 1 ? "*" : FilenameUtils.getName(root);
            }
        }
        return path;
    }

    private static String plain(String path) {
        return Objects.requireNonNullElse(FilenameUtils.normalizeNoEndSeparator(path, true), path);
    }

    /** Of all that a report may quote. */
    Readers readers() {
        Optional.ofNullable(notes).filter(Files::isRegularFile).ifPresent(limits.readers()::add);
        return limits.readers();
    }

    abstract List<String> inputs();

    /** Adds --notes to those that were given to the collector: the newest, if several bundles have some. */
    Options withNotesOf(ParsedInput parsedInput, Options options) {
        return parsedInput.manifests().stream()
                .sorted(Comparator.comparing(Manifest::collected).reversed())
                .flatMap(manifest -> Stream.ofNullable(manifest.notes()))
                .findFirst()
                .map(text -> new Options(
                        options.config(),
                        NotesFile.read("notes.yaml", text, warnings).plus(options.notes()),
                        options.since(),
                        options.until(),
                        options.zone()))
                .orElse(options);
    }

    Inputs open(Console console) {
        return open(inputs(), console);
    }

    /** Opens other inputs under the same limits. */
    Inputs open(List<String> names, Console console) {
        return limits.open(names, console);
    }

    static ParsedInput read(Inputs inputs, Options options) {
        return new InputReader(signatures(options.config())).read(inputs);
    }

    static Signatures signatures(SiteConfig config) {
        Path own = config.signatures();
        return own == null ? Signatures.builtIn() : Signatures.builtIn().with(own);
    }

    Analysis.Study study(ParsedInput parsedInput, Options options, Console console) {
        Analysis.Study study = Analysis.study(parsedInput, options, Version.NUMBER, Instant.now());
        warnOfSettings(() -> InputNames.of(study), console);
        return study;
    }

    SettingsWarnings warnings() {
        return warnings;
    }

    void warnOfSettings(Supplier<Collection<String>> namesInInput, Console console) {
        warnings.ofText().forEach(console::complain);
        warnings.ofNames(namesInInput).forEach(console::complain);
    }

    /** The input's zone is not known yet, so a local time beside an exact one gets the benefit of any offset. */
    private @Nullable Instant instant(Stamp stamp, ZoneOffset utmost, Stamp other) {
        if (stamp instanceof Stamp.Local local) {
            ZoneId zone = zones().all();
            ZoneId assumed = other instanceof Stamp.Local ? ZoneOffset.UTC : utmost;
            return local.time().atZone(zone == null ? assumed : zone).toInstant();
        }
        return stamp instanceof Stamp.Exact exact ? exact.instant() : null;
    }
}
