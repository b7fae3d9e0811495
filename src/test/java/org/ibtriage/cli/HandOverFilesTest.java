package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandOverFilesTest {
    @TempDir
    Path folder;

    private List<String> lines(String bundle, String file) throws IOException {
        Call call = Call.of(
                "analyze",
                "bundles/" + bundle + ".tar.gz",
                "--config",
                "examples/site.yaml",
                "-o",
                folder,
                "--format=csv");
        assertThat(call.status()).as(call.err()).isZero();
        return Files.readAllLines(folder.resolve(file));
    }

    @Test
    void theWorklistHasTheProblemAndNothingHarmless() throws IOException {
        assertThat(lines("flapping-cable", "worklist.csv"))
                .hasSize(2)
                .last()
                .asString()
                .startsWith("1,critical,")
                .contains("link-errors", "leaf03 port 7", ",2026-03-10T");
        assertThat(lines("healthy", "worklist.csv")).hasSize(1);
    }

    @Test
    void aModuleNamesItsAdapterAndADeviceItsPartNumber() throws IOException {
        assertThat(lines("gpu-cluster", "inventory.csv"))
                .anyMatch(row -> row.startsWith("module,gpu03,mlx5_2,1,") && row.contains("MT2231VS00303"))
                .anyMatch(row -> row.startsWith("switch,leaf03,") && row.endsWith(",MQM8700-HS2F"));
    }

    @Test
    void theInventoryHasEachKindOfHardware() throws IOException {
        assertThat(lines("flapping-cable", "inventory.csv"))
                .anyMatch(row -> row.startsWith("switch,leaf03,,,0x1c34da03005237c0,"))
                .anyMatch(row -> row.startsWith("adapter,cn031,mlx5_0,") && row.contains("ConnectX-6"))
                .anyMatch(row -> row.startsWith("module,admin01,"));
    }
}
