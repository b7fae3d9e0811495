package org.ibtriage.parse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.ibtriage.DefaultReader;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.Options;
import org.ibtriage.observation.EventKind;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.LinkSamples;
import org.ibtriage.report.model.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the analyzer makes of the items that other nodes and a watch add to a manifest. */
class ClusterBundleTest {
    private static final String LINK_DOWN = " kernel: mlx5_core 0000:3b:00.0 ib0: Link down\n";

    @TempDir
    Path folder;

    private final List<String> items = new ArrayList<>();

    @Test
    void putsEachNodesLinesOnTheCollectorsClockAcrossNewYear() throws IOException {
        visit("n1", "answered", "\"clockOffset\": 600, \"utcOffset\": \"+01:00\"");
        visit("n2", "answered", "\"clockOffset\": -2, \"utcOffset\": \"+00:00\"");
        visit("n3", "answered", "\"clockOffset\": -90, \"utcOffset\": \"+00:00\"");
        log("n1", "Jan  1 00:05:00 n1" + LINK_DOWN);
        log("n2", "Dec 31 22:55:00 n2" + LINK_DOWN);
        log("n3", "2030-12-31T22:53:30+00:00 n3" + LINK_DOWN);

        Analysis.Study study = study();

        assertThat(study.cluster().events(EventKind.LINK_DOWN))
                .hasSize(3)
                .allSatisfy(event -> assertThat(event.time().from()).isEqualTo("2030-12-31T22:55:00Z"));
        assertThat(study.report().assumptions())
                .anyMatch(text ->
                        text.matches("The times of n1 \\(10 minutes ahead\\), n3 \\(.* behind\\) are corrected.*"));
    }

    @Test
    void aSilentNodeIsEvidenceOnlyIfAnotherAnswered() throws IOException {
        log("head1", "Jan  1 00:05:00 head1 kernel: all is well\n");
        visit("n1", "silent", "\"status\": \"failed\", \"reason\": \"No route to host\"");
        visit("n2", "failed", "\"status\": \"failed\", \"reason\": \"Permission denied\"");
        assertThat(study().report().diagnoses()).isEmpty();

        visit("n3", "answered", "\"status\": \"ok\"");

        assertThat(study().report().diagnoses()).singleElement().satisfies(diagnosis -> {
            assertThat(diagnosis.title()).startsWith("n1 does not answer");
            assertThat(diagnosis.evidence().get(0).file()).endsWith("manifest.json");
            assertThat(diagnosis.evidence().get(0).line()).isEqualTo(3);
        });
    }

    @Test
    void notesWithAMistakeAreLeftOutAndTheRestIsRead() throws IOException {
        log("head1", "Jan  1 00:05:00 head1 kernel: all is well\n");
        file("notes.yaml", "\"source\": \"/root/notes.yaml\"", "complain: slow\n");

        assertThat(study().report().inputs())
                .filteredOn(input -> input.status() == Report.InputFile.Status.PARTIAL)
                .singleElement()
                .asString()
                .contains("the notes were not used", "complain");
    }

    @Test
    void aBurstOfErrorsIsDatedBetweenTheSamplesAroundIt() throws IOException {
        int[] errors = {3, 3, 3, 9000, 9000, 9000};
        for (int i = 0; i < errors.length; i++) {
            sample(
                    i,
                    "perfquery 5 1",
                    "# Port counters: Lid 5 port 1\nSymbolErrorCounter:....%d\nLinkDownedCounter:....0\n"
                            .formatted(errors[i]));
        }

        Diagnosis diagnosis = study().report().diagnoses().get(0);

        assertThat(diagnosis.when()).contains("01:00:20", "01:00:30", "between two readings");
        assertThat(diagnosis.samples().lastSound()).isEqualTo("2031-01-01T00:00:20Z");
        assertThat(diagnosis.samples().firstFaulty()).isEqualTo("2031-01-01T00:00:30Z");
        assertThat(diagnosis.samples().counters().get(0).points())
                .map(LinkSamples.Point::value)
                .containsExactly(3L, 3L, 3L, 9000L, 9000L, 9000L);
    }

    @Test
    void eachSpellOfBeingDownIsOneDropButComingUpIsNone() throws IOException {
        String states = "DUDDUDU";
        for (int i = 0; i < states.length(); i++) {
            boolean up = states.charAt(i) == 'U';
            sample(
                    i,
                    "smpquery portinfo 5 1",
                    "# Port info: Lid 5 port 1\nLinkState:....%s\nPhysLinkState:....%s\n"
                            .formatted(up ? "Active" : "Down", up ? "LinkUp" : "Polling"));
        }

        assertThat(study().cluster().outages())
                .map(outage -> outage.time().from() + " " + outage.lasted())
                .containsExactly("2031-01-01T00:00:10Z PT20S", "2031-01-01T00:00:40Z PT10S");
    }

    private void sample(int number, String command, String output) throws IOException {
        file(
                "watch/" + number + "/sample.txt",
                "\"host\": \"head1\", \"command\": \"%s\", \"started\": \"%s\""
                        .formatted(
                                command, Instant.parse("2031-01-01T00:00:00Z").plusSeconds(10L * number)),
                output);
    }

    private void visit(String node, String contact, String fields) {
        items.add(
                "{ \"host\": \"%s\", \"command\": \"ssh\", \"started\": \"2031-01-01T00:30:00Z\", \"contact\": \"%s\", %s }"
                        .formatted(node, contact, fields));
    }

    private void log(String host, String text) throws IOException {
        file("hosts/" + host + "/logs/messages", "\"host\": \"" + host + "\", \"source\": \"/var/log/messages\"", text);
    }

    private void file(String name, String fields, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
        items.add("{ \"file\": \"" + name + "\", " + fields + " }");
    }

    private Analysis.Study study() throws IOException {
        Files.writeString(folder.resolve("manifest.json"), """
                { "format": "ibtriage-bundle", "version": 1, "host": "head1", "utcOffset": "+01:00", "finished": "2031-01-01T00:31:00Z", "items": [
                %s ] }
                """.formatted(String.join(",\n", items)));
        return Analysis.study(DefaultReader.read(List.of(folder.toString())), Options.DEFAULT, "0", Instant.EPOCH);
    }
}
