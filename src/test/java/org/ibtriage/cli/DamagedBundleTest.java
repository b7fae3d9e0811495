package org.ibtriage.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bundle of a healthy simulated fabric, damaged on its way. */
class DamagedBundleTest {
    @TempDir
    Path folder;

    @Test
    void aCutArchiveIsPartial() throws IOException {
        byte[] whole = Files.readAllBytes(Launch.HEALTHY);

        assertPartial(Arrays.copyOf(whole, whole.length * 9 / 10), "cut short");
    }

    @Test
    void anArchiveThatIsWrongOnlyInItsLastChecksumIsPartial() throws IOException {
        byte[] bundle = Files.readAllBytes(Launch.HEALTHY);
        bundle[bundle.length - 6] ^= 1;

        assertPartial(bundle, "corrupt");
    }

    @Test
    void aFileThatDiffersFromTheManifestIsPartial() throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Launch.HEALTHY))) {
            String tar = new String(in.readAllBytes(), ISO_8859_1);

            assertPartial(tar.replaceFirst("Topology file", "Topology File").getBytes(ISO_8859_1), "wrong checksum");
        }
    }

    private void assertPartial(byte[] bundle, String cause) throws IOException {
        Call call = Call.of("analyze", Files.write(folder.resolve("bundle"), bundle), "-o", folder);

        assertThat(call.status()).isZero();
        assertThat(call.out()).contains("read only in part");
        assertThat(new ObjectMapper()
                        .readTree(folder.resolve("report.json").toFile())
                        .path("verdict")
                        .asText())
                .isEqualTo("inconclusive");
        assertThat(Jsoup.parse(folder.resolve("report.html")).text()).containsSubsequence("Partial input", cause);
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("report.pdf").toFile())) {
            PDFTextStripper pageOne = new PDFTextStripper();
            pageOne.setEndPage(1);
            assertThat(pageOne.getText(pdf).replaceAll("\\s+", " ")).contains("Read only in part", cause);
        }
    }
}
