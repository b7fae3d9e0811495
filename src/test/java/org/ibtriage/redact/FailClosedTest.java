package org.ibtriage.redact;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailClosedTest {
    private Site site;

    @BeforeEach
    void site(@TempDir Path folder) throws IOException {
        site = new Site(folder);
    }

    @Test
    void whatCannotBeSearchedIsLeftOutAndListed() throws IOException {
        byte[] noise = new byte[9000];
        new Random(1).nextBytes(noise);
        Map<String, String> files = site.file("osprey017.core", noise)
                .file("report.pdf", "%PDF-1.7\n(osprey017)")
                .file("unmarked.txt", "on osprey017".getBytes(UTF_16LE))
                .file("old.json", Files.readAllBytes(Path.of("src/test/resources/redact/version-1.map")))
                .redact();

        assertThat(files).containsOnlyKeys("topology.txt", "left-out.txt");
        assertThat(site.revealed(files.get("left-out.txt")))
                .contains("osprey017.core: not text", "report.pdf: not text", "unmarked.txt", "old.json: a map");
        assertThat(site.summary).contains("osprey017.core");
        assertThat(site.everything()).doesNotContain("osprey");
    }

    @Test
    void binaryDataWithinALogIsBlanked() throws IOException {
        String log = "a line\n".repeat(1000);
        assertThat(site.redacted(log + "o\0s\0p\0r\0e\0y\0\n" + log)).isEqualTo(log + "[removed]\n" + log);
    }

    @Test
    void aFileThatIsCutLosesItsLastHalfLine() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(IntStream.range(0, 50_000)
                    .mapToObj(i -> i + " osprey017 up\n")
                    .collect(Collectors.joining())
                    .getBytes(UTF_8));
        }
        Map<String, String> files = site.file("log.gz", Arrays.copyOf(packed.toByteArray(), packed.size() / 2))
                .redact();
        assertThat(files.get("log")).endsWith("017 up\n");
        assertThat(files.get("left-out.txt")).startsWith("log.gz: ");
    }

    @Test
    void aSurvivorStopsEverythingAndLeavesNothing() throws IOException {
        // The mark that replaces a password is then itself a word that must not appear.
        site.words = List.of("removed");
        site.file("notes", "\npassword=hunter2\n");
        assertThatThrownBy(site::redact)
                .isInstanceOf(RedactionException.class)
                .hasMessageContainingAll("notes, line 2", "nothing was written");
        assertThat(site.map.getParent().toFile().list()).containsExactly("in");
    }

    @Test
    void theManifestIsRedactedWhateverItsFieldsAndStaysTrue() throws IOException {
        Map<String, String> files = site.file("wtmp", new byte[] {1, 2, 3, 4})
                .file("manifest.json", """
                        { "format": "ibtriage-bundle", "version": 1, "host": "gannet", "finished": "2031-02-03T10:00:00Z",
                          "nodes": [ { "host": "fulmar07", "reason": "ssh: no route to 10.61.7.23" }, "skua[1-4]" ],
                          "offsets": { "fulmar07": 3 },
                          "items": [ { "file": "topology.txt", "host": "gannet", "sha256": "00" },
                                     { "file": "wtmp", "source": "/home/mquill/wtmp", "sha256": "11" } ] }
                        """)
                .redact();

        JsonNode items = new ObjectMapper()
                .readTree(files.get("ibtriage-redacted/manifest.json"))
                .get("items");
        assertThat(site.everything()).doesNotContain("gannet", "fulmar", "skua", "10.61.7.23", "mquill");
        assertThat(files.get("ibtriage-redacted/damaged.txt")).contains("topology.txt\twrong checksum");
        assertThat(items.get(1).has("file")).isFalse();
        assertThat(items.get(1).get("status").asText()).isEqualTo("skipped");
    }
}
