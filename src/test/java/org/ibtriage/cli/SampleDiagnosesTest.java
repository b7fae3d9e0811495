package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bundles are simulated. */
class SampleDiagnosesTest {
    /** Frozen: the flapping cable as the collector of 0.1.0 packed it. Every later version must still read it. */
    private static final String RELEASED = "src/test/resources/released/bundle-0.1.0.tar.gz";

    @TempDir
    Path folder;

    private JsonNode report(String bundle) throws IOException {
        Call call = Call.of("analyze", bundle, "-o", folder, "--format=json");
        assertThat(call.status()).as(call.err()).isZero();
        return new ObjectMapper().readTree(folder.resolve("report.json").toFile());
    }

    private static List<JsonNode> problems(JsonNode report) {
        return StreamSupport.stream(report.get("diagnoses").spliterator(), false)
                .filter(diagnosis -> !diagnosis.get("severity").asText().equals("info"))
                .toList();
    }

    @Test
    void theHotModuleKillsTheGpuJobAndTheUplinkDoesNot() throws IOException {
        JsonNode report = report("bundles/gpu-cluster.tar.gz");

        assertThat(problems(report)).hasSize(2);
        assertThat(report.at("/diagnoses/0/condition").asText()).isEqualTo("cable-module-too-hot");
        assertThat(report.at("/diagnoses/0/suspects/0").toString()).contains("gpu03 mlx5_2", "leaf03 port 3");
        assertThat(report.at("/diagnoses/1/suspects/0").toString()).contains("leaf01 port 39", "spine02 port 1");
        assertThat(report.get("jobs")).singleElement().satisfies(job -> {
            assertThat(job.get("ranks").asInt()).isEqualTo(16);
            assertThat(job.get("diagnosis").asInt()).isEqualTo(1);
        });
        assertThat(report.get("drain")).extracting(JsonNode::asText).containsExactly("gpu03");
    }

    @Test
    void aBundleOfTheFirstReleaseKeepsItsDiagnosis() throws IOException {
        assertThat(problems(report(RELEASED))).singleElement().satisfies(diagnosis -> {
            assertThat(diagnosis.get("cause").asText()).isEqualTo("link-errors");
            assertThat(diagnosis.at("/suspects/0").toString()).contains("cn031", "leaf03 port 7");
        });
    }
}
