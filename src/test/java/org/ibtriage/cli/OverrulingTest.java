package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.ibtriage.config.Notes;
import org.ibtriage.config.NotesFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the simulated bundle, the link between cn031 and port 7 of leaf03 is the one problem. */
class OverrulingTest {
    private static final String BUNDLE = "bundles/flapping-cable.tar.gz";

    @TempDir
    Path folder;

    private Path notes(String yaml) throws IOException {
        return Files.writeString(folder.resolve("own.yaml"), yaml);
    }

    private JsonNode analyze(Object input, Path notes, String formats) throws IOException {
        Call call = Call.of("analyze", input, "--notes", notes, "-o", folder.resolve("out"), "--format", formats);
        assertThat(call.status()).as(call.err()).isZero();
        return new ObjectMapper().readTree(folder.resolve("out/report.json").toFile());
    }

    @Test
    void pageOneHasTheOpinionAndTheDismissalAndNoStep() throws IOException {
        JsonNode report = analyze(
                BUNDLE,
                notes(
                        "opinion: Wait a week.\nsuspicion: cable on cn031\ndismiss: [{part: CN031.example.org, reason: It was recabled.}]"),
                "json,pdf");

        assertThat(report.at("/verdict").asText()).isEqualTo("inconclusive");
        assertThat(report.at("/headline").asText()).doesNotContain("cn031");
        assertThat(report.at("/drain")).isEmpty();
        assertThat(report.at("/notes/dismissed/0/diagnoses/0/evidence")).isNotEmpty();
        assertThat(report.at("/notes/answer").asText()).contains("supports it", "dismiss");
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("out/report.pdf").toFile())) {
            PDFTextStripper pageOne = new PDFTextStripper();
            pageOne.setEndPage(1);
            assertThat(pageOne.getText(pdf).replaceAll("\\s+", " "))
                    .contains("Wait a week.", "cn031", "It was recabled.")
                    .doesNotContain("first steps");
        }
    }

    @Test
    void anotherPortOfTheSwitchDismissesNothing() throws IOException {
        JsonNode report = analyze(BUNDLE, notes("dismiss: [{part: leaf03 port 8, reason: unused}]"), "json,txt");

        assertThat(report.at("/verdict").asText()).isEqualTo("critical");
        assertThat(folder.resolve("out/report.txt")).content().contains("Nothing at leaf03 port 8");
    }

    @ParameterizedTest
    @CsvSource({
        "gpu03 mlx5_2, 1",
        "gpu03 mlx5_2:1, 1",
        "lid 16, 1",
        "leaf03/U1/P3, 1",
        "0c42:a103:0016:f088, 1",
        "the link between gpu03 mlx5_2 port 1 and switch leaf03 port 3, 1",
        "gpu03 mlx5_0, 0",
        "leaf03/U1/P4, 0"
    })
    void aPartIsNamedAsShowTakesIt(String part, int dismissed) throws IOException {
        Path notes = notes("dismiss:\n  - part: " + part + "\n    reason: known");

        assertThat(analyze("bundles/gpu-cluster.tar.gz", notes, "json").at("/notes/dismissed/0/diagnoses"))
                .hasSize(dismissed);
    }

    private Call audit(int week, Object... more) {
        return Call.of(Stream.concat(
                        Stream.of(
                                "audit",
                                "bundles/weekly/week-" + week + ".tar.gz",
                                "--history",
                                folder.resolve("history"),
                                "-o",
                                folder.resolve("out"),
                                "--format=json",
                                "--fail-on=warning"),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void anAuditShowsADismissalAndStillFollowsTheProblem() throws IOException {
        Path notes = notes("dismiss: [{part: cn006, reason: It was recabled.}]");
        audit(2);

        Call dismissed = audit(3, "--notes", notes);
        assertThat(dismissed.status()).isZero();
        assertThat(dismissed.out().replaceAll("\\s+", " "))
                .startsWith("INCONCLUSIVE: The notes dismiss 1 problem. No other has come or gone since")
                .contains("It was recabled.")
                .doesNotContain("NEW (", "RESOLVED");

        Call worse = audit(4, "--notes", notes);
        assertThat(worse.status()).isEqualTo(1);
        assertThat(worse.out().replaceAll("\\s+", " "))
                .contains("WORSE (link-errors, warning, first seen 23 March 2026)", "reported all the same")
                .doesNotContain("Dismissed:");
    }

    @Test
    void aDismissalNeedsAReason() throws IOException {
        Call call = Call.of("analyze", BUNDLE, "--notes", notes("dismiss: [{part: cn031}]"), "-o", folder);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("own.yaml:1", "needs a reason");
    }

    @Test
    void theConsultantsNotesHoldForTheRealNamesOnceRevealed() throws IOException {
        Path sent = folder.resolve("send.tar.gz");
        Path map = folder.resolve("site.map");
        Call.of("redact", BUNDLE, "-o", sent, "--map", map);
        String alias = analyze(sent, notes("complaint: slow"), "json")
                .at("/diagnoses/0/suspects/0/ends/0/name")
                .asText();
        Path theirs = notes("dismiss:\n  - part: " + alias + " port 1\n    reason: " + alias + " was moved\n");
        Path ours = folder.resolve("ours.yaml");
        Call.of("reveal", theirs, "--map", map, "-o", ours);

        JsonNode dismissed = analyze(BUNDLE, ours, "json").at("/notes/dismissed/0");

        assertThat(alias).isNotEqualTo("cn031");
        assertThat(dismissed.at("/reason").asText()).isEqualTo("cn031 was moved");
        assertThat(dismissed.at("/diagnoses")).hasSize(1);
    }

    @Test
    void aRedactedTicketHonoursTheDismissal() throws IOException {
        Call call = Call.of(
                "ticket",
                BUNDLE,
                "--notes",
                notes("dismiss: [{part: cn031, reason: recabled}]"),
                "--redact",
                "--map",
                folder.resolve("site.map"),
                "-o",
                folder.resolve("t.zip"));

        assertThat(call.err()).contains("no fault to raise");
    }

    @Test
    void laterNotesAddToEarlierOnes() {
        Notes customer = NotesFile.read("a", "complaint: Slow.\ntried: cable reseated on cn031\nsuspicion: switch");
        Notes both = customer.plus(NotesFile.read("b", "complaint: Hangs.\ntried: host rebooted\nsuspicion: cable"));

        assertThat(both.complaint()).isEqualTo("Slow.\nHangs.");
        assertThat(both.tried()).hasSize(2);
        assertThat(both.suspicions()).hasSize(2);
        assertThat(customer.plus(customer)).isEqualTo(customer);
    }
}
