package org.ibtriage.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.ibtriage.input.InputException;
import org.ibtriage.input.Inputs;
import org.ibtriage.input.Limit;
import org.ibtriage.input.Limits;

/** An archive or a compressed file, read to the end of each file in it. */
public final class ArchivesFuzzer {
    private static final Path FILE = Pipeline.scratch().resolve("archive");
    private static final Limits QUICK = Limits.DEFAULT.with(Limit.EXPANDED_SIZE, 1 << 20);

    private ArchivesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] archive) throws IOException {
        Files.write(FILE, archive);
        try (Inputs inputs = Inputs.open(List.of(FILE.toString()), InputStream.nullInputStream(), QUICK)) {
            inputs.walk(file -> {
                assertThat(file.name()).doesNotStartWith("/");
                assertThat(file.name().split("/", -1)).doesNotContain("..");
                file.content().transferTo(OutputStream.nullOutputStream());
                assertThat(file.sha256()).hasSize(64);
            });
        } catch (InputException namedRefusal) {
            // A right answer to bad input.
        }
    }
}
