package org.ibtriage.parse.tool.diags;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibtriage.observation.Ref;
import org.jspecify.annotations.Nullable;

/** What the command that printed some output says about it. An unknown command says nothing. */
record CommandLine(List<String> words, boolean filtered) {
    private static final Pattern BLANKS = Pattern.compile("\\s+");
    private static final Pattern FILTER = Pattern.compile("\\|&?+\\s*+(?!(?:sudo +)?(?:tee|less|more|cat)\\b)");
    private static final Pattern SHORT_OPTIONS = Pattern.compile("-[A-Za-z]+");
    private static final Set<String> OPTIONS_WITH_VALUE =
            Set.of("-C", "-P", "-t", "-s", "-y", "--Ca", "--Port", "--timeout", "--sm_port", "--node-name-map");
    private static final Set<String> SEARCH_TOOLS = Set.of("grep", "egrep", "head", "tail", "awk", "sed");

    static CommandLine of(@Nullable String command) {
        if (command == null) {
            return new CommandLine(List.of(), false);
        }
        List<String> words = BLANKS.splitAsStream(command.split("\\||\\d?>", 2)[0].strip())
                .map(word -> word.substring(word.lastIndexOf('/') + 1))
                .toList();
        return new CommandLine(
                words, FILTER.matcher(command).find() || words.stream().anyMatch(SEARCH_TOOLS::contains));
    }

    boolean runs(String toolPrefix) {
        return words.stream().anyMatch(word -> word.startsWith(toolPrefix));
    }

    /** Whether the tool was given one of the short options in {@code letters}, or one of the long ones. */
    boolean hasOption(String tool, String letters, String... longOptions) {
        return after(tool).stream()
                .anyMatch(word -> SHORT_OPTIONS.matcher(word).matches()
                        ? word.chars().anyMatch(letter -> letters.indexOf(letter) >= 0)
                        : Stream.of(longOptions).anyMatch(word::startsWith));
    }

    /** The tool's arguments that are neither options nor their values. */
    List<String> operands(String tool) {
        List<String> arguments = after(tool);
        return IntStream.range(0, arguments.size())
                .filter(i -> i == 0 || !OPTIONS_WITH_VALUE.contains(arguments.get(i - 1)))
                .mapToObj(arguments::get)
                .filter(word -> !word.startsWith("-"))
                .toList();
    }

    /** What an address operand names: a LID, or a GUID with -G. A directed route names nothing. */
    Ref target(String tool, String address) {
        // To perfquery, -D asks for the kinds of discard.
        if (!tool.equals("perfquery") && hasOption(tool, "D", "--Direct")) {
            return Ref.NONE;
        }
        return hasOption(tool, "G", "--Guid")
                ? Ref.NONE.withGuid(Values.guid(address))
                : Ref.NONE.withLid(Values.lid(address));
    }

    private List<String> after(String tool) {
        int at = words.indexOf(tool);
        return at < 0 ? List.of() : words.subList(at + 1, words.size());
    }
}
