package org.ibtriage.redact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.ibtriage.report.data.JsonReport;
import org.ibtriage.report.model.Report;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sample bundles, which are simulated, mean the same after redaction. */
class SameDiagnosisTest {
    @ParameterizedTest
    @CsvSource({"flapping-cable,CONSULTANT", "flapping-cable,VENDOR", "healthy,CONSULTANT", "gpu-cluster,CONSULTANT"})
    void sameCausesAndThroughTheMapTheSameSuspects(String name, Profile profile, @TempDir Path folder)
            throws IOException {
        Path original = Path.of("bundles", name + ".tar.gz");
        Site site = new Site(folder);
        site.profile = profile;
        site.keepUnknownLines = false;
        Map<String, String> files = site.redact(original);
        Report before = Site.analyze(original);
        Report after = Site.analyze(site.bundle);

        assertThat(site.everything()).doesNotContain("admin01", "cn0", "10.20.0.");
        assertThat(after.verdict()).isEqualTo(before.verdict());
        assertThat(after.fabric()).isEqualTo(before.fabric());
        assertThat(essence(site.revealed(json(after)))).isEqualTo(essence(json(before)));

        String manifest = files.keySet().iterator().next();
        assertThat(manifest).isEqualTo("ibtriage-redacted/manifest.json");
        List<JsonNode> listed = new ObjectMapper().readTree(files.get(manifest)).findParents("file");
        assertThat(listed)
                .hasSize(files.size() - 1)
                .allSatisfy(item -> assertThat(item.get("sha256").asText())
                        .isEqualTo(DigestUtils.sha256Hex(files.get(
                                "ibtriage-redacted/" + item.get("file").asText()))));
    }

    private static String json(Report report) throws IOException {
        return new String(JsonReport.bytes(report), UTF_8);
    }

    private static String essence(String json) throws IOException {
        JsonNode report = new ObjectMapper().readTree(json);
        return report.get("inputs").findValuesAsText("status")
                + report.get("diagnoses")
                        .valueStream()
                        .map(diagnosis -> diagnosis.get("cause") + " " + diagnosis.get("confidence") + " "
                                + diagnosis.get("suspects") + diagnosis.findValues("file")
                                + diagnosis.findValues("line"))
                        .collect(Collectors.joining("\n"));
    }
}
