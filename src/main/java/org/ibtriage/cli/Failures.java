package org.ibtriage.cli;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.stream.Stream;
import org.ibtriage.audit.HistoryException;
import org.ibtriage.config.ConfigException;
import org.ibtriage.input.InputException;
import org.ibtriage.parse.log.SignatureException;
import org.ibtriage.redact.RedactionException;
import org.ibtriage.redact.alias.MapException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever ends a command into a message and an exit status. */
final class Failures {
    private final Console console;
    /** Several threads can run out of memory at once. */
    private boolean memoryTold;

    Failures(Console console) {
        this.console = console;
    }

    int reportUsage(ParameterException mistake) {
        if (mistake.getCommandLine().getParent() == null
                && mistake.getCommandLine().getParseResult().originalArgs().isEmpty()) {
            console.complain("name a command.\n\n" + mistake.getCommandLine().getUsageMessage());
            return ExitStatus.USAGE;
        }
        List<String> meant =
                mistake instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        console.complain(mistake.getMessage()
                + (meant.isEmpty() ? "" : "\nDid you mean " + meant.get(0) + "?")
                + "\nSee '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.USAGE;
    }

    /** The main thread may be waiting for a helper that has died. A shutdown hook is no daemon, and must not exit. */
    void ofThread(Thread thread, Throwable failure) {
        if (thread.isDaemon()) {
            exit(failure);
        } else {
            report(failure);
        }
    }

    @SuppressWarnings("SystemExitOutsideMain")
    void exit(Throwable failure) {
        try {
            report(failure);
        } finally {
            System.exit(ExitStatus.INPUT);
        }
    }

    synchronized int report(Throwable failure) {
        if (failure instanceof UsageException
                || failure instanceof ConfigException
                || failure instanceof HistoryException
                || failure instanceof MapException
                || failure instanceof SignatureException) {
            console.complain(String.valueOf(failure.getMessage()));
            return ExitStatus.USAGE;
        }
        boolean outOfMemory = rootCause(failure) instanceof OutOfMemoryError;
        if (outOfMemory && memoryTold) {
            return ExitStatus.INPUT;
        }
        console.complain(
                failure instanceof InputException
                                || failure instanceof InvalidPathException
                                || failure instanceof RedactionException
                        ? String.valueOf(failure.getMessage())
                        : unforeseen(failure));
        memoryTold |= outOfMemory;
        return ExitStatus.INPUT;
    }

    private static Throwable rootCause(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    private static String unforeseen(Throwable failure) {
        Throwable cause = rootCause(failure);
        if (cause instanceof OutOfMemoryError) {
            return "the input needs more memory than Java may use ("
                    + Runtime.getRuntime().maxMemory() / (1 << 20)
                    + " MB). Allow more, for example with JAVA_TOOL_OPTIONS=-Xmx4g.";
        }
        String place = Stream.of(cause.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("org.ibtriage."))
                .map(frame -> " in " + frame.getFileName() + ", line " + frame.getLineNumber())
                .findFirst()
                .orElse("");
        return "this input met a defect in ibtriage " + Version.NUMBER + ", and nothing was written. Please report it: "
                + cause.getClass().getSimpleName() + place + ": "
                + String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    }
}
