package org.ibtriage.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibtriage.Prerequisites;
import org.ibtriage.cli.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** The man pages and the completion, which are made from the help. */
class HelpFilesTest {
    private static final Path COLLECTOR = Path.of("src/main/shell/ibtriage-collect");

    @Test
    void everyPageHasEachOptionAndAnExampleThatCanBePasted() throws IOException {
        ManPage pages = new ManPage("1.2.3", LocalDate.EPOCH);
        CommandLine analyzer = Main.commandLine();

        assertThat(Stream.concat(Stream.of(analyzer, collector()), analyzer.getSubcommands().values().stream()))
                .allSatisfy(command -> assertThat(pages.of(command))
                        .contains("ibtriage 1.2.3")
                        .containsPattern("\\.SH EXAMPLES\n\\.nf\n.*ibtriage")
                        .contains(command.getCommandSpec().options().stream()
                                .map(option -> option.longestName().replace("-", "\\-"))
                                .toList()));
    }

    @Test
    void everyOptionInTheCollectorsHelpIsRead() throws Exception {
        List<String> listed = Pattern.compile("(?m)^ +(?:-\\w, )?(--[a-z-]+)")
                .matcher(output(Prerequisites.program("sh").toString(), COLLECTOR.toString(), "--help"))
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(collector().getCommandSpec().options())
                .extracting(option -> option.longestName())
                .contains("--nodes")
                .containsExactlyInAnyOrderElementsOf(listed);
    }

    @ParameterizedTest
    @CsvSource({
        "ibtriage ana, analyze",
        "ibtriage audit --hi, --history",
        "ibtriage analyze --fail-on cr, critical",
        "ibtriage-collect --dr, --dry-run"
    })
    void bashCompletes(String typed, String expected, @TempDir Path folder) throws Exception {
        CommandLine program = typed.startsWith("ibtriage-collect") ? collector() : Main.commandLine();
        Path completion = Files.writeString(folder.resolve("completion"), Completion.of(program));
        String pressTab = ". \"$0\"; COMP_LINE=$1; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                + " _complete_${COMP_WORDS[0]}; echo \"${COMPREPLY[@]}\"";

        assertThat(output(Prerequisites.program("bash").toString(), "-c", pressTab, completion.toString(), typed))
                .isEqualToIgnoringWhitespace(expected);
    }

    private static CommandLine collector() throws IOException {
        return new CommandLine(CollectorHelp.of(Files.readString(COLLECTOR)));
    }

    private static String output(String... command) throws IOException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}
