package org.ibtriage.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LicensesTest {
    @TempDir
    Path folder;

    private Licenses licenses;
    private Path written;

    @BeforeEach
    void listThreeLibraries() throws IOException {
        Files.writeString(folder.resolve("head.md"), "");
        Files.write(
                folder.resolve("libraries.txt"),
                List.of("org.example:apache Apache-2.0", "org.example:mit MIT", "org.example:bsd BSD-2-Clause"));
        Files.writeString(folder.resolve("bsd.txt"), "kept text");
        licenses = new Licenses(folder, Files.writeString(folder.resolve("LICENSE"), "Apache text"));
        written = folder.resolve("written");
    }

    @Test
    void takesEachTextFromTheJarOrElseFromTheProject() throws Exception {
        licenses.write(
                List.of(jar("mit", "META-INF/LICENSE.txt"), jar("apache", "META-INF/NOTICE"), jar("bsd", "A.class")),
                written);

        assertThat(written.resolve("mit/LICENSE.txt")).hasContent("text in the jar");
        assertThat(written.resolve("apache/NOTICE")).hasContent("text in the jar");
        assertThat(written.resolve("apache/LICENSE")).hasContent("Apache text");
        assertThat(written.resolve("bsd/bsd.txt")).hasContent("kept text");
        assertThat(written.resolve("README.md")).content().contains("| org.example:mit | 1.2 | MIT |");
    }

    @Test
    void refusesALibraryThatIsNotListed() {
        assertThatThrownBy(() -> licenses.write(List.of(jar("new", "META-INF/LICENSE")), written))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("new-1.2.jar is bundled, but has no licence");
    }

    @Test
    void refusesALibraryWhoseTextIsNowhere() {
        assertThatThrownBy(() -> licenses.write(List.of(jar("mit", "org/example/License.class")), written))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("mit.txt");
    }

    private Path jar(String artifact, String entry) throws IOException {
        Path jar = Files.createDirectories(folder.resolve("org/example/" + artifact + "/1.2"))
                .resolve(artifact + "-1.2.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry(entry));
            zip.write("text in the jar".getBytes(UTF_8));
        }
        return jar;
    }
}
