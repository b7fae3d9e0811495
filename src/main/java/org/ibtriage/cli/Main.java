package org.ibtriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.List;
import java.util.function.Function;
import org.ibtriage.config.TypedTime;
import org.ibtriage.config.TypedZone;
import org.ibtriage.redact.Profile;
import org.ibtriage.report.data.Ids;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        name = "ibtriage",
        description = "Names the faulty part of an InfiniBand fabric from logs and tool output, offline.",
        synopsisSubcommandLabel = "COMMAND",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ibtriage collector > ibtriage-collect     get the script that makes a bundle",
            "  ibtriage analyze bundle.tar.gz            diagnose it",
            "  ibtriage analyze slurm-4711.out           or start from a job log alone",
            "  ibtriage show cn031 bundle.tar.gz         ask about one host, port or job",
            "  ibtriage audit b.tar.gz --history DIR     say what has changed since last time",
            "  ibtriage ticket bundle.tar.gz -o t.zip    prepare a case for the vendor",
            "  ibtriage explain VL15Dropped              look up a counter",
            "",
            "'ibtriage COMMAND --help' describes a command."
        })
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = Integer.MAX_VALUE,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        Console console = new Console(System.in, System.out, System.err);
        Failures failures = new Failures(console);
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> failures.ofThread(thread, failure));
        System.exit(run(console, failures, arguments));
    }

    /** Every command and option, from which the build makes the man pages and the completion. */
    public static CommandLine commandLine() {
        Console console = new Console(System.in, System.out, System.err);
        return commandLine(console, new Failures(console), "");
    }

    static int run(Console console, String... arguments) {
        return run(console, new Failures(console), arguments);
    }

    private static int run(Console console, Failures failures, String[] arguments) {
        String firstWord = arguments.length == 0 ? "" : arguments[0];
        if (firstWord.equals("help")) {
            boolean ofCommand = arguments.length > 1 && !arguments[1].matches("help|-.*");
            return ofCommand ? run(console, arguments[1], "--help") : run(console, "--help");
        }
        try {
            int status = commandLine(console, failures, firstWord).execute(arguments);
            if (status < ExitStatus.USAGE && console.out().checkError()) {
                return failures.report(
                        new UsageException("the result could not be written in full to standard output"));
            }
            return status;
        } catch (Error failure) {
            return failures.report(failure);
        }
    }

    private static CommandLine commandLine(Console console, Failures failures, String firstWord) {
        CommandLine commands = new CommandLine(new Main());
        subcommands(console, firstWord).forEach(commands::addSubcommand);
        commands.registerConverter(Path.class, converter(console.files()::getPath))
                .registerConverter(TypedTime.class, converter(TypedTime::parse))
                .registerConverter(TypedZone.class, converter(TypedZone::parse))
                .registerConverter(Format.class, text -> choice(text, Format.class))
                .registerConverter(QueryCommand.Form.class, text -> choice(text, QueryCommand.Form.class))
                .registerConverter(FailOn.class, text -> choice(text, FailOn.class))
                .registerConverter(Profile.class, text -> choice(text, Profile.class))
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(new PrintWriter(console.out(), true, UTF_8))
                .setParameterExceptionHandler((mistake, unused) -> failures.reportUsage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> failures.report(failure));
        commands.getCommandSpec().version("ibtriage " + Version.NUMBER);
        return commands;
    }

    /** The one that is named, since each takes time to set up; or else all. */
    private static List<Object> subcommands(Console console, String name) {
        List<Object> all = List.of(
                new AnalyzeCommand(console),
                new ShowCommand(console),
                new PathCommand(console),
                new AuditCommand(console),
                new TicketCommand(console),
                new RedactCommand(console),
                new RevealCommand(console),
                new ExplainCommand(console),
                new CollectorCommand(console));
        for (Object command : all) {
            if (command.getClass().getAnnotation(Command.class).name().equals(name)) {
                return List.of(command);
            }
        }
        return all;
    }

    private static <T> CommandLine.ITypeConverter<T> converter(Function<String, T> parse) {
        return text -> {
            try {
                return parse.apply(text);
            } catch (DateTimeException | InvalidPathException refusal) {
                throw new CommandLine.TypeConversionException(refusal.getMessage());
            }
        };
    }

    private static <E extends Enum<E>> E choice(String text, Class<E> type) {
        List<E> choices = List.of(type.getEnumConstants());
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new CommandLine.TypeConversionException('"' + text + "\" is not one of "
                        + String.join(", ", choices.stream().map(Ids::of).toList())));
    }
}
