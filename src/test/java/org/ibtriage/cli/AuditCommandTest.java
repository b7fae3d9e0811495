package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ibtriage.input.Inputs;
import org.ibtriage.input.Limits;
import org.ibtriage.input.Packing;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandTest {
    @TempDir
    Path folder;

    @Test
    void givenNotesAddToThoseOfABundle() throws IOException {
        Path bundle = Files.createDirectory(folder.resolve("bundle"));
        Files.writeString(bundle.resolve("manifest.json"), """
                { "format": "ibtriage-bundle", "version": 1, "host": "wren1", "utcOffset": "+00:00",
                  "started": "2026-03-09T15:00:00Z", "finished": "2026-03-09T15:00:01Z",
                  "items": [ { "file": "notes.yaml", "source": "/root/notes.yaml", "status": "ok" } ] }
                """);
        Files.writeString(bundle.resolve("notes.yaml"), "complaint: jobs are slow\n");
        Files.writeString(
                bundle.resolve("counters.txt"),
                "# PortXmitDiscardDetails: Lid 12 port 7\nPortInactiveDiscards:....42000\n");
        Path given = Files.writeString(folder.resolve("given.yaml"), "complaint: jobs die\n");

        assertThat(complaint(bundle)).isEqualTo("jobs are slow");
        assertThat(complaint(bundle, "--notes", given)).isEqualTo("jobs are slow\njobs die");
    }

    @Test
    void quietTellsTheNewsOfABundleThatIsNotTheLast() {
        assertThat(quietly(1, 2)).isEmpty();

        assertThat(quietly(4, 5)).containsSubsequence("week-4.tar.gz", "NEW (link-errors", "RESOLVED", "Recorded:");
    }

    @Test
    void aDamagedBundleIsToldEvenWhenQuietAndStillShowsThatAFaultGotWorse() throws IOException {
        quietly(2, 3);
        List<Packing.Item> cut = new ArrayList<>();
        try (Inputs week =
                Inputs.open(List.of("bundles/weekly/week-4.tar.gz"), InputStream.nullInputStream(), Limits.DEFAULT)) {
            week.walk(file -> {
                byte[] bytes = file.content().readAllBytes();
                int kept = file.name().contains("ibqueryerrors") ? bytes.length / 5 : bytes.length;
                cut.add(Packing.item("b/" + file.name(), Arrays.copyOf(bytes, kept)));
            });
        }
        Path out = folder.resolve("out");
        Path bundle = Files.write(folder.resolve("cut.tar"), Packing.tar(cut));

        Call call = Call.of("audit", bundle, "-q", "--history", folder.resolve("history"), "-o", out, "--format=html");

        assertThat(call.err()).contains("read only in part", "ibqueryerrors-1.txt (wrong checksum", "1 more file");
        assertThat(call.out()).containsSubsequence("WORSE (link-errors", "Its errors have grown from");
        assertThat(Jsoup.parse(out.resolve("report.html")).select("#audit").text())
                .contains("Partial input");
    }

    private String quietly(int firstWeek, int secondWeek) {
        Call call = Call.of(
                "audit",
                "bundles/weekly/week-" + firstWeek + ".tar.gz",
                "bundles/weekly/week-" + secondWeek + ".tar.gz",
                "--quiet",
                "--history=" + folder.resolve("history"),
                "--output=" + folder.resolve("out"),
                "--format=json");
        assertThat(call.status()).as(call.err()).isZero();
        return call.out();
    }

    private String complaint(Object... arguments) throws IOException {
        Path out = folder.resolve("out");
        Call call = Call.of(Stream.concat(
                        Stream.of("audit", "--history", folder.resolve("history"), "-o", out, "--format=json"),
                        Stream.of(arguments))
                .toArray());
        assertThat(call.status()).as(call.err()).isZero();
        return new ObjectMapper()
                .readTree(out.resolve("report.json").toFile())
                .at("/notes/complaint")
                .asText();
    }

    @Test
    void beforeAndAfterInTheWrongOrderAreToldOf(@TempDir Path out) {
        String before = "bundles/weekly/week-4.tar.gz";
        String after = "bundles/weekly/week-6.tar.gz";

        assertThat(Call.of("audit", after, before, "-o", out, "--format=json").err())
                .contains(after + " was collected after");
        assertThat(Call.of("audit", before, after, "-o", out, "--format=json").err())
                .isEmpty();
    }
}
