package org.ibtriage.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The output of any tool. As a collected file it skips the repairs, which would parse it many times. */
public final class ToolsFuzzer {
    private static final String MANIFEST = """
            {"format": "ibtriage-bundle", "version": 1, "host": "cn01", "started": "2026-03-10T13:20:00Z",
             "items": [{"file": "output.txt", "host": "cn01", "status": "ok"}]}
            """;
    private static final Path BUNDLE = Pipeline.scratch();

    private ToolsFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        Files.writeString(BUNDLE.resolve("manifest.json"), MANIFEST);
    }

    public static void fuzzerTestOneInput(byte[] output) throws IOException {
        Files.write(BUNDLE.resolve("output.txt"), output);
        Pipeline.analyze(BUNDLE);
    }
}
