package org.ibtriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VendorPagesTest {
    private static final String GPU_CLUSTER = "bundles/gpu-cluster.tar.gz";
    private static final Pattern CITED = Pattern.compile("\\b((?:hosts|fabric|jobs)/\\S+?):\\d+");

    @TempDir
    Path folder;

    private String ticket(Object input) throws IOException {
        return ticket(input, 1);
    }

    private String ticket(Object input, int number) throws IOException {
        Path file = folder.resolve("ticket.zip");
        assertThat(Call.of("ticket", input, "-o", file, "--diagnosis", number, "--notes", "examples/notes.yaml")
                        .status())
                .isZero();
        try (ZipFile zip = new ZipFile(file.toFile());
                PDDocument pdf = Loader.loadPDF(
                        zip.getInputStream(zip.getEntry("report.pdf")).readAllBytes())) {
            assertThat(pdf.getNumberOfPages()).isBetween(1, 3);
            String text =
                    new String(zip.getInputStream(zip.getEntry("ticket.txt")).readAllBytes(), UTF_8);
            String pages = new PDFTextStripper().getText(pdf);
            assertThat(CITED.matcher(pages).results().map(cited -> "raw/" + cited.group(1)))
                    .allMatch(name -> zip.getEntry(name) != null, "is in the zip");
            return (pages + text).replaceAll("\\s+", " ");
        }
    }

    @Test
    void theVendorGetsTheRequestBothEndsTheRiseAndTheEvents() throws IOException {
        assertThat(ticket(Launch.FLAPPING))
                .containsSubsequence(
                        "Please confirm",
                        "corrupts packets",
                        "Both ends of the link",
                        "Serial number",
                        "SymbolErrorCounter 19085 +743 in 5 minutes",
                        "Cable reseated",
                        "Dated events",
                        "11:52:41",
                        "Subject: ",
                        "Rise: SymbolErrorCounter +743")
                .doesNotContain("scontrol", "sacct", "ibportstate", "GUID: ");
    }

    @Test
    void aHotModuleIsNotPutDownToErrorsThatNobodyCounted() throws IOException {
        assertThat(ticket(GPU_CLUSTER))
                .contains("Subject: Cable module too hot on", "send a module", "Both senders failed on mlx5_2")
                .doesNotContain("Receive errors", "Corrupted packets", "cannot tell the cable");
    }

    @Test
    void aTicketTellsNoPatternOfAnotherDiagnosis() throws IOException {
        assertThat(ticket(GPU_CLUSTER, 2))
                .contains("Subject: Receive errors on 4X HDR link leaf01 port 39", "Pattern: none found")
                .doesNotContain("mlx5_2");
    }

    @Test
    void theSenderIsAskedForReadingsAndNotToDrainAHost() {
        assertThat(Call.of("ticket", GPU_CLUSTER, "-o", folder.resolve("t.zip")).out())
                .contains("mlxlink")
                .doesNotContain("scontrol");
    }

    @Test
    void dropsThatAreNoRestartsAreNotAlsoPutDownToOne() throws IOException {
        Path counters = Files.writeString(folder.resolve("errors.txt"), """
                Errors for 0xe41d2d0300a1b200 "leaf-north"
                   GUID 0xe41d2d0300a1b200 port 3: [SymbolErrorCounter == 48211] [LinkDownedCounter == 90]
                       Link info:      4   3[  ] ==( 4X      25.78125 Gbps Active/  LinkUp)==>  0xe41d2d0300a1d501      9    1[  ] "n07 mlx5_0" ( )
                Errors for "n07 mlx5_0"
                   GUID 0xe41d2d0300a1d501 port 1: [LinkDownedCounter == 90]
                       Link info:      9   1[  ] ==( 4X      25.78125 Gbps Active/  LinkUp)==>  0xe41d2d0300a1b200      4    3[  ] "leaf-north" ( )
                """);

        assertThat(ticket(counters)).contains("are not restarts", "read once").doesNotContain("same marks", "sacct");
    }
}
