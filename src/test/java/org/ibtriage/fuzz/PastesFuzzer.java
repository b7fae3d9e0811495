package org.ibtriage.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A loose file, which goes through every repair of pasted text. */
public final class PastesFuzzer {
    private static final Path FILE = Pipeline.scratch().resolve("paste.txt");

    private PastesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] paste) throws IOException {
        Pipeline.analyze(Files.write(FILE, paste));
    }
}
