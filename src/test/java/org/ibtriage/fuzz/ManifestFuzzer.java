package org.ibtriage.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** The manifest of a small bundle whose other files stay intact. */
public final class ManifestFuzzer {
    private static final Path BUNDLE = Pipeline.scratch();

    private ManifestFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        PathUtils.copyDirectory(Path.of("src/test/resources/bundle-v1"), BUNDLE);
    }

    public static void fuzzerTestOneInput(byte[] manifest) throws IOException {
        Files.write(BUNDLE.resolve("manifest.json"), manifest);
        Pipeline.analyze(BUNDLE);
    }
}
