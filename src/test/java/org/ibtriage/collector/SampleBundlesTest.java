package org.ibtriage.collector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SampleBundlesTest {
    @ParameterizedTest
    @CsvSource({"healthy, 13:2", "flapping-cable, 13:2", "gpu-cluster, 07:3"})
    void isSoundAndHoldsNothingOfTheMachineThatMadeIt(String name, String collected) throws Exception {
        Bundle bundle = Bundle.read(Path.of("bundles", name + ".tar.gz"));

        assertThat(bundle.manifest().findValuesAsText("host"))
                .isSubsetOf("admin01", "gpu01", "gpu02", "gpu03", "gpu04");
        assertThat(bundle.manifest().findValuesAsText("started"))
                .allMatch(time -> time.startsWith("2026-03-10T" + collected));
        assertThat(bundle.manifest().findValuesAsText("status")).containsOnly("ok", "missing");
        assertThat(bundle.files().values().stream().map(content -> new String(content, UTF_8)))
                .noneMatch(text -> text.contains("/tmp") || text.contains("/home") || text.contains("ibsim"));
        assertThat(bundle.manifest().toString()).doesNotContain("/tmp", "/home", "ibsim");
    }
}
