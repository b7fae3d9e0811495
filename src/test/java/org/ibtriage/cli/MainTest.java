package org.ibtriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.ibtriage.report.model.Report.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Console console =
            new Console(InputStream.nullInputStream(), new PrintStream(out), new PrintStream(err));

    private int run(String line) {
        return Main.run(console, line.isEmpty() ? new String[0] : line.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "help",
                "help audit",
                "analyze --help",
                "audit -h",
                "ticket -h",
                "redact -h",
                "reveal -h",
                "explain --help",
                "collector --help"
            })
    void helpHasExamples(String line) {
        assertThat(run(line)).isZero();
        assertThat(out.toString(UTF_8)).containsSubsequence("Usage: ibtriage", "Example", "  ibtriage ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | name a command",
                "analyse x | Did you mean analyze?",
                "analyze | INPUT",
                "case-17.tar.gz | Did you mean to put 'analyze' before it?",
                "audit x --histroy h | Did you mean --history?",
                "analyze --version | Unknown option: '--version'",
                "analyze x --formats json | Did you mean --format?",
                "analyze x --format json,docx | \"docx\" is not one of html, pdf, json, csv, txt",
                "analyze x --fail-on info | is not one of warning, critical",
                "analyze x --since 03/04/2026 | is ambiguous",
                "analyze x --since 2026-03-10 --until 2026-03-09 | --since is later than --until",
                "analyze x --timezone Europe/Berlim | Europe/Berlin",
                "analyze x --config gone.yaml | gone.yaml: no such file",
                "analyze pom.xml -o pom.xml/out | is not a folder",
                "ticket pom.xml | --output",
                "ticket pom.xml -o ./pom.xml | is an input",
                "explain SymbolErorCounter | The nearest is SymbolErrorCounter"
            })
    void wrongUsageGivesStatusTwoAndTheCause(String line, String cause) {
        assertThat(run(line)).isEqualTo(2);
        assertThat(err.toString(UTF_8)).startsWith("ibtriage: ").contains(cause).doesNotContain("Exception");
        assertThat(out.size()).isZero();
    }

    @Test
    void sinceAndUntilMayNameTheSameDay() {
        assertThat(run("analyze gone.log --since 2026-03-09T14:00 --until 2026-03-09"))
                .isEqualTo(3);
        assertThat(err.toString(UTF_8)).contains("gone.log");
    }

    @Test
    void aDefectOrALackOfMemoryGivesOneLineAndNoStackTrace() {
        Failures failures = new Failures(console);

        assertThat(failures.report(new IllegalStateException("odd\u001b[2J"))).isEqualTo(3);
        assertThat(failures.report(new RuntimeException(new OutOfMemoryError())))
                .isEqualTo(3);
        assertThat(failures.report(new OutOfMemoryError())).isEqualTo(3);
        assertThat(err.toString(UTF_8))
                .hasLineCount(2)
                .contains("MainTest.java", "-Xmx")
                .doesNotContain("\u001b");
    }

    @Test
    void anInconclusiveVerdictReachesNoLevel() {
        assertThat(Verdict.values())
                .filteredOn(FailOn.WARNING::reachedBy)
                .containsOnly(Verdict.WARNING, Verdict.CRITICAL);
        assertThat(Verdict.values()).filteredOn(FailOn.CRITICAL::reachedBy).containsOnly(Verdict.CRITICAL);
    }
}
