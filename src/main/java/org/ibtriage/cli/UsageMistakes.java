package org.ibtriage.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line, and what was probably meant. */
final class UsageMistakes {
    private UsageMistakes() {}

    static String explain(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        if (command.getParent() == null
                && command.getParseResult().originalArgs().isEmpty()) {
            return "name a command.\n\n" + command.getUsageMessage();
        }
        ParameterException cause = firstCause(mistake);
        return cause.getMessage()
                + (cause instanceof UnmatchedArgumentException unmatched ? guess(unmatched) : "")
                + "\nSee '" + command.getCommandSpec().qualifiedName() + " --help'.";
    }

    /** What seems to be missing is often only misspelt, or stands behind a word that was not understood. */
    private static ParameterException firstCause(ParameterException mistake) {
        if (mistake instanceof MissingParameterException) {
            for (CommandLine command = mistake.getCommandLine(); command != null; command = command.getParent()) {
                if (!command.getUnmatchedArguments().isEmpty()) {
                    return new UnmatchedArgumentException(command, command.getUnmatchedArguments());
                }
            }
        }
        return mistake;
    }

    private static String guess(UnmatchedArgumentException unmatched) {
        boolean fileForCommand = unmatched.getCommandLine().getParent() == null
                && unmatched.getUnmatched().get(0).matches("-|(?!-).*[./].*");
        List<String> meant = fileForCommand ? List.of("to put 'analyze' before it") : unmatched.getSuggestions();
        return meant.isEmpty() ? "" : "\nDid you mean " + meant.get(0) + "?";
    }
}
