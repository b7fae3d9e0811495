package org.ibtriage.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Values of every kind go in, and none comes out. */
class PlantedValuesTest {
    private Site site;
    private String text;
    private List<String> planted;

    @BeforeEach
    void plant(@TempDir Path folder) throws IOException {
        List<String[]> rows = IOUtils.resourceToString("/redact/planted.txt", UTF_8)
                .lines()
                .skip(1)
                .map(line -> line.split(" => ", 2))
                .toList();
        text = rows.stream().map(row -> row[0] + "\n").collect(Collectors.joining());
        planted = rows.stream().flatMap(row -> Stream.of(row[1].split("\\|"))).toList();
        site = new Site(folder);
        site.words = List.of("Kestrel-Blue", "Über Dynamik");
    }

    private void assertNothingLeaves() throws IOException {
        String output = site.everything().toLowerCase(Locale.ROOT);
        assertThat(planted)
                .filteredOn(value -> output.contains(value.toLowerCase(Locale.ROOT)))
                .isEmpty();
    }

    @Test
    void noneSurvivesAndNoLineMoves() throws IOException {
        assertThat(planted).allSatisfy(value -> assertThat(text).containsIgnoringCase(value));
        assertThat(site.redacted(text)).hasLineCount((int) text.lines().count());
        assertNothingLeaves();
    }

    @Test
    void noneSurvivesInOtherEncodings() throws IOException {
        Map<String, String> files = site.file(
                        "wide.txt", text.replace("\n", "\r\n").getBytes(UTF_16))
                .file("latin.txt", text.getBytes(ISO_8859_1))
                .redact();
        assertThat(files.get("wide.txt"))
                .hasLineCount((int) text.lines().count())
                .contains("link becomes ready\r\n");
        assertNothingLeaves();
    }

    @Test
    void noneSurvivesInNestedArchivesOrTheirHeaders() throws IOException {
        ByteArrayOutputStream tgz = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(tgz))) {
            TarArchiveEntry entry = new TarArchiveEntry("home/mquill/osprey017-10.61.7.23.log");
            entry.setNames("mquill", "wyvernlab");
            entry.setSize(text.getBytes(UTF_8).length);
            tar.putArchiveEntry(entry);
            tar.write(text.getBytes(UTF_8));
            tar.closeArchiveEntry();
        }
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            out.setComment("from petrel");
            out.putNextEntry(new ZipEntry("heron04/logs.tar.gz"));
            out.write(tgz.toByteArray());
        }
        Map<String, String> files =
                site.file("Kestrel-Blue.zip", zip.toByteArray()).redact();

        assertThat(files.keySet().stream().map(this::revealed))
                .contains("Kestrel-Blue.zip/heron04/logs.tar.gz/home/mquill/osprey017-10.61.7.23.log");
        assertNothingLeaves();
    }

    @Test
    void aVendorKeepsGuidsAndSerialsAndNothingElse() throws IOException {
        site.profile = Profile.VENDOR;
        assertThat(site.redacted(text))
                .contains("7a11c3030045be10", "fe80::7a11:c303:45:be11", "MT2231FT09876", "QX81K44017")
                .doesNotContain("osprey", "10.61.7.23", "71:b0:d3", "71:b0d3", "5a17c0de99ab3412", "mquill");
    }

    @Test
    void revealUndoesAllButWhatWasRemoved() throws IOException {
        List<String> before = text.lines().toList();
        List<String> after = site.revealed(site.redacted(text)).lines().toList();
        for (int i = 0; i < before.size(); i++) {
            if (!after.get(i).contains("[removed]")) {
                assertThat(after.get(i)).isEqualToIgnoringCase(before.get(i));
            }
        }
        assertThat(Files.readString(site.map)).doesNotContain("5a17c0de99ab3412", "tr0ub4dor");
    }

    @Test
    void keysInTablesAndKeyFilesAreRemoved() throws IOException {
        Map<String, String> files = site.file("ibdiagnet2.db_csv", """
                        START_PORTS
                        NodeGuid,PortNum,MKey,LID
                        0x7a11c3030045be10,1,0x0000000000c0de51,12
                        END_PORTS
                        """)
                .file("guid2mkey", "0x7a11c3030045be11 0x00000000000beef1\n")
                .file(
                        "id",
                        "-----BEGIN PRIVATE KEY-----\n" + "aB3+xY7/".repeat(8)
                                + "\nQm9v==\n-----END PRIVATE KEY-----\n")
                .file("squeue.txt", "JOBID PARTITION NAME USER ST\n  41 batch rotorcfd hvalkyr R\n")
                .redact();
        assertThat(files.get("ibdiagnet2.db_csv")).contains(",1,[removed],12");
        assertThat(site.everything()).doesNotContain("c0de51", "beef1", "aB3+", "Qm9v", "rotorcfd", "hvalkyr");
    }

    /** The rows are invented, in the default formats of the two commands. */
    @Test
    void aRowWhoseLastCellHoldsBlanksLosesItsNamesToo() throws IOException {
        site.file("squeue.txt", """
                        JOBID PARTITION     NAME     USER ST  TIME NODES NODELIST(REASON)
                           41     batch rotorcfd  hvalkyr PD  0:00     4 (ReqNodeNotAvail, UnavailableNodes:osprey017)
                           42     batch  wakesim  tbrekke PD  0:00     4 (launch failed requeued held)
                        """).file("bjobs.txt", """
                        JOBID   USER    STAT  QUEUE   FROM_HOST  EXEC_HOST  JOB_NAME  SUBMIT_TIME
                        4710    tbrekke RUN   normal  osprey001  osprey015  rotorcfd  Mar  9 07:29
                                                                 osprey016
                        4711    okvist  RUN   normal  osprey001  osprey017  flutterx  Mar  9 07:30
                        """).redact();
        assertThat(site.everything())
                .doesNotContain("rotorcfd", "hvalkyr", "wakesim", "tbrekke", "okvist", "flutterx")
                .contains("(ReqNodeNotAvail, UnavailableNodes:", "(launch failed requeued held)", "Mar  9 07:30");
    }

    @Test
    void aRowWithAnEmptyCellOrBlanksInTheJobsNameLosesItsNamesToo() throws IOException {
        site.file("squeue.txt", """
                        JOBID PARTITION         NAME     USER ST  TIME NODES NODELIST(REASON)
                           41     batch  rotor qzcfd  hvalkyr  R  0:09     1 osprey017
                        """)
                .file("sacct.txt", """
                        JobID           JobName  Partition    Account      State
                        ------------ ---------- ---------- ---------- ----------
                        42.0            wakesim              hydrolab     FAILED
                        """)
                .file("bjobs.txt", """
                        JOBID   USER    STAT  QUEUE   FROM_HOST  EXEC_HOST  JOB_NAME     SUBMIT_TIME
                        4711    okvist  PEND  normal  osprey001             flutter vxq  Mar  9 07:30
                        """)
                .redact();
        assertThat(site.everything())
                .doesNotContain("rotor", "qzcfd", "hvalkyr", "wakesim", "hydrolab", "okvist", "flutter", "vxq")
                .contains("batch", "FAILED", "PEND  normal", "Mar  9 07:30");
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void blankLinesInAKeyFileTakeNoTime() throws IOException {
        site.file("guid2mkey", "0x7a11c3030045be11 0x00000000000beef1" + "\n".repeat(500_000))
                .redact();
        assertThat(site.everything()).doesNotContain("beef1");
    }

    private String revealed(String name) {
        try {
            return site.revealed(name);
        } catch (IOException failure) {
            throw new AssertionError(failure);
        }
    }
}
