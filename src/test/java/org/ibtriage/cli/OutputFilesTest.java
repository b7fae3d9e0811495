package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.ibtriage.cli.OutputFiles.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
    @TempDir
    Path folder;

    @Test
    void replacesAnEarlierFileAndMakesMissingFolders() throws IOException {
        Path earlier = Files.writeString(folder.resolve("report.json"), "earlier");
        Path deep = folder.resolve("a/b/report.txt");

        OutputFiles.write(List.of(new Output(earlier, out -> out.write('1')), new Output(deep, out -> out.write('2'))));

        assertThat(earlier).hasContent("1");
        assertThat(deep).hasContent("2");
    }

    @Test
    void aFailureLeavesTheEarlierReportAndNoLitter() throws IOException {
        Path html = Files.writeString(folder.resolve("report.html"), "earlier");
        Output failing = new Output(folder.resolve("report.pdf"), out -> {
            out.write('%');
            throw new IOException("No space left on device");
        });

        assertThatThrownBy(() -> OutputFiles.write(List.of(new Output(html, out -> out.write('1')), failing)))
                .isInstanceOf(UsageException.class)
                .hasMessageEndingWith("report.pdf: No space left on device");
        assertThat(html).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("report.html");
    }

    @Test
    void aFailureLeavesNoNewFolder() {
        Output failing = new Output(folder.resolve("a/b/report.pdf"), out -> {
            throw new OutOfMemoryError();
        });

        assertThatThrownBy(() -> OutputFiles.write(List.of(failing))).isInstanceOf(OutOfMemoryError.class);
        assertThat(folder).isEmptyDirectory();
    }

    /** Writes one file whole, and stops in the middle of the second. */
    static final class StalledWriter {
        private StalledWriter() {}

        public static void main(String[] folder) {
            OutputFiles.write(List.of(
                    new Output(Path.of(folder[0], "report.html"), out -> out.write('1')),
                    new Output(Path.of(folder[0], "new", "report.pdf"), StalledWriter::stall)));
        }

        private static void stall(OutputStream out) throws IOException {
            out.write('%');
            out.flush();
            System.out.println("stalled");
            while (true) {
                LockSupport.park();
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalLeavesTheEarlierReportAndNoLitter() throws Exception {
        Path html = Files.writeString(folder.resolve("report.html"), "earlier");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process writer = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        StalledWriter.class.getName(),
                        folder.toString())
                .start();
        try (BufferedReader told = writer.inputReader()) {
            assertThat(told.readLine()).isEqualTo("stalled");
            assertThat(folder.toFile().list()).hasSize(3);
        } finally {
            writer.destroy();
        }

        assertThat(writer.waitFor()).isNotZero();
        assertThat(html).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("report.html");
    }

    @Test
    void refusesAFolderBelowAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "");

        assertThatThrownBy(() -> OutputFiles.requireWritable(file.resolve("out")))
                .hasMessageContaining("is not a folder");
    }
}
