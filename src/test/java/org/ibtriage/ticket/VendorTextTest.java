package org.ibtriage.ticket;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ibtriage.config.Notes;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.observation.Section.Kind;
import org.ibtriage.observation.Stamp;
import org.ibtriage.report.SampleReports;
import org.ibtriage.report.model.Report;
import org.junit.jupiter.api.Test;

class VendorTextTest {
    private static final ParsedInput BUNDLE = new ParsedInput(
            List.of(
                    Intakes.tool("fabric/mlx5_0-1/ibqueryerrors-2.txt", "ibqueryerrors"),
                    Intakes.file("hosts/gpu017/logs/messages", "syslog", Kind.HOST_LOG, "gpu017"),
                    Intakes.file("hosts/gpu001/logs/opensm.log", "opensm log", Kind.SM_LOG, "gpu001"),
                    Intakes.file("jobs/slurm-88213.out", "job log", Kind.JOB_LOG, null)),
            List.of());

    private static String text(Report report, Notes notes, ParsedInput intake) {
        return VendorText.write(
                report,
                notes,
                intake,
                new RawFiles(intake, report.diagnoses().get(0).evidence()),
                port -> Map.of(),
                false);
    }

    private static String unwrapped(Report report, Notes notes, ParsedInput intake) {
        return text(report, notes, intake).replaceAll("\\s+", " ");
    }

    private static Notes cableReplacedOn(String host) {
        return new Notes(
                null, Stamp.UNKNOWN, List.of(new Notes.Attempt(Notes.Repair.CABLE_REPLACED, host)), null, null);
    }

    @Test
    void opensWithTheRequestAndAnswersWhatSupportAsks() {
        assertThat(unwrapped(SampleReports.flappingCable(), Notes.NONE, BUNDLE))
                .startsWith("Subject: Link loss on 4X HDR link gpu017 mlx5_0 port 1 <-> leaf02 port 5 Request: ")
                .containsSubsequence(
                        "send a cable",
                        "Impact: ",
                        "End A: gpu017",
                        "firmware",
                        "End B: leaf02 port 5",
                        "GUID 0x",
                        "SymbolErrorCounter=65535 (saturated)",
                        "PortRcvErrors=2210",
                        "Link dropped and came back: yes",
                        "Always the same nodes: every failed transfer involves gpu017.",
                        "Pattern: ",
                        "Tried so far: Restarted gpu003",
                        "Host logs: hosts/gpu017/logs/messages:8812",
                        "Switch logs: not collected.",
                        "Job logs: jobs/slurm-88213.out:311",
                        "Not yet known",
                        "show log",
                        "raw/fabric/mlx5_0-1/ibqueryerrors-2.txt (line 41)");
    }

    @Test
    void saysThatItsInputWasDamagedAndThatALogMayHaveBeenLost() {
        ParsedFile cut = ParsedFile.note("b.tar.gz", ParsedFile.Status.PARTIAL, "the gzip data is cut short");
        ParsedInput intake = new ParsedInput(List.of(BUNDLE.files().get(0), cut), List.of());

        assertThat(unwrapped(SampleReports.flappingCable(), Notes.NONE, intake))
                .contains("Our data is incomplete: b.tar.gz (the gzip data is cut short).")
                .contains("Host logs: not collected, or lost.");
    }

    @Test
    void neverAsksForACableThatWasAlreadyReplaced() {
        Report report = SampleReports.flappingCable();

        assertThat(unwrapped(report, cableReplacedOn("gpu017"), BUNDLE)).contains("a new cable did not cure it");
        assertThat(unwrapped(report, cableReplacedOn("gpu040"), BUNDLE)).contains("send a cable");
    }

    @Test
    void withOneJobLogItSaysHowToFindOutTheRest() {
        ParsedInput jobLog = new ParsedInput(List.of(BUNDLE.files().get(3)), List.of());

        assertThat(unwrapped(SampleReports.loneJobLog(), Notes.NONE, jobLog))
                .contains(
                        "Link dropped and came back: not known",
                        "Host logs: not collected.",
                        "Adapter model and firmware of gpu017, on that host: ibv_devinfo",
                        "Adapter serial number of gpu017, on that host: sudo lspci",
                        "Driver of gpu017, on that host: ofed_info -s",
                        "as root on any host: ibtriage-collect")
                .doesNotContain("null", "sacct");
    }

    @Test
    void numbersAreUnformattedAndHostListsAreLeftAlone() {
        assertThat(unwrapped(SampleReports.planted("1,234,567 on cn[101,102] "), Notes.NONE, BUNDLE))
                .contains("Impact: 1234567 on cn[101,102] ");
    }

    @Test
    void textFromABundleReachesNoCommandAndCarriesNoEscapeCode() {
        String text = text(SampleReports.planted("$(reboot)" + SampleReports.HOSTILE), Notes.NONE, BUNDLE);

        assertThat(text).doesNotContainPattern("[\\p{Cc}&&[^\\n]]");
        assertThat(text.lines().filter(line -> line.matches(" +(perfquery|ibtriage-collect).*")))
                .isNotEmpty()
                .noneMatch(line -> line.contains("reboot"));
    }
}
