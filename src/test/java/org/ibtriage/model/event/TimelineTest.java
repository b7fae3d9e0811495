package org.ibtriage.model.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.ibtriage.Lines;
import org.ibtriage.ScenarioTest;
import org.ibtriage.config.TypedZone;
import org.ibtriage.config.Zones;
import org.ibtriage.narrative.Options;
import org.ibtriage.observation.Stamp;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineTest extends ScenarioTest {
    private static final ZoneId ROME = ZoneId.of("Europe/Rome");
    private static final String TWO_DROPS = Lines.syslogDrop("Mar  2 08:00:00", "Mar  2 08:00:06", "n05")
            + Lines.syslogDrop("Mar  2 09:17:00", "Mar  2 09:17:04", "n05");
    private static final String DMESG = """
            [Mon Mar  2 08:01:10 2026] mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link DOWN
            [Mon Mar  2 08:01:16 2026] mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link ACTIVE
            [Mon Mar  2 09:18:11 2026] mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link DOWN
            [Mon Mar  2 09:18:15 2026] mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link ACTIVE
            """;

    private long drops() {
        return picture().outages().stream().mapToLong(Outage::drops).sum();
    }

    private Report report(ZoneId all, Zones.OfFiles... files) {
        return report(new Options(config, notes, Stamp.UNKNOWN, Stamp.UNKNOWN, new Zones(all, List.of(files))));
    }

    @Test
    void aHostWhoseClockIsOffTellsTheSameDropsAsTheSubnetManager() {
        fabric();
        file("messages", TWO_DROPS);
        file(
                "sm",
                cluster.removed("07:59:15", "n05")
                        + cluster.discovered("07:59:22", "n05")
                        + cluster.removed("09:16:15", "n05")
                        + cluster.discovered("09:16:20", "n05"));

        assertThat(drops()).isEqualTo(2);
        assertThat(report().assumptions()).anyMatch(text -> text.contains("n05 in messages (45 seconds ahead of sm)"));
    }

    @Test
    void dmesgDriftsFromSyslog() {
        file("messages", TWO_DROPS);
        file("dmesg", "[root@n05 ~]# dmesg -T\n" + DMESG);

        assertThat(drops()).isEqualTo(2);
    }

    @Test
    void dmesgAndSyslogInOnePasteCountOnce() {
        file("paste", "[root@n05 ~]# grep mlx5 /var/log/messages\n" + TWO_DROPS + "[root@n05 ~]# dmesg -T\n" + DMESG);

        assertThat(drops()).isEqualTo(2);
    }

    @Test
    void aJournalInUtcCorrectsASyslogInLocalTime() {
        file("messages", TWO_DROPS);
        file("journal", Lines.drop("02:30:00", "02:30:06", "n05") + Lines.drop("03:47:00", "03:47:04", "n05"));

        assertThat(picture().outages())
                .extracting(outage -> outage.time().from().toString())
                .containsExactly("2026-03-02T02:30:00Z", "2026-03-02T03:47:00Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n05", "gpu03", "jja03", "xq7", "node0412", "kxum31", "b2", "compute-0-9"})
    void ofTwoCopiesTheOneWithFullDatesIsCitedWhateverTheHostIsCalled(String host) {
        file("messages", Lines.syslogDrop("Mar  2 08:00:00", "Mar  2 08:00:06", host));
        file("journal", Lines.drop("08:00:00", "08:00:06", host));

        assertThat(report(ZoneOffset.UTC).timeline())
                .extracting(entry -> entry.citation().file())
                .containsExactly("journal", "journal");
    }

    @Test
    void aLogThatGoesOnAtTheSamePaceIsNoCopy() {
        file("morning", TWO_DROPS);
        file("noon", TWO_DROPS.replace(" 08:", " 11:").replace(" 09:", " 12:"));

        assertThat(drops()).isEqualTo(4);
    }

    @Test
    void otherDropsInAnotherLogAdd() {
        file("messages", TWO_DROPS);
        file("journal", Lines.drop("10:41:00", "10:41:06", "n05") + Lines.drop("11:05:00", "11:05:04", "n05"));

        assertThat(drops()).isEqualTo(4);
    }

    @Test
    void linesPastedThreeTimesOrLoggedTwiceCountOnce() {
        file("paste", TWO_DROPS.repeat(3));
        assertThat(drops()).isEqualTo(2);

        file("paste", TWO_DROPS.replaceAll(".+\n", "$0$0"));
        assertThat(drops()).isEqualTo(2);
    }

    @Test
    void dropsWithinOneSecondAllCount() {
        file(
                "messages",
                Lines.syslogDrop("Mar  2 08:00:00", "Mar  2 08:00:00", "n05").repeat(3));

        assertThat(drops()).isEqualTo(3);
    }

    @Test
    void theLastLineStandsWhenTheClockStepsBack() {
        file("messages", Lines.syslogDrop("Mar  2 11:00:00", "Mar  2 09:30:00", "n05"));

        assertThat(problems()).isEmpty();
        assertThat(picture().outages()).singleElement().satisfies(outage -> {
            assertThat(outage.cameBack()).isTrue();
            assertThat(outage.lasted()).isNull();
        });
        assertThat(report().assumptions()).anyMatch(text -> text.contains("stepped back"));
    }

    @Test
    void aLinkThatGoesDownAfterTheStepIsDown() {
        file(
                "messages",
                Lines.syslogDrop("Mar  2 11:00:00", "Mar  2 11:00:05", "n05")
                        + Lines.syslog("Mar  2 10:00:00", "n05", "DOWN"));

        assertThat(problems())
                .singleElement()
                .extracting(Diagnosis::title)
                .asString()
                .contains("is down");
    }

    @Test
    void anHourComesTwiceWhenSummerTimeEnds() {
        file("topology", cluster.topology("Sun Oct 25 01:00:00 2026"));
        file("messages", Lines.syslogDrop("Oct 25 02:58:00", "Oct 25 02:01:00", "n05"));

        Report report = report(ROME);

        assertThat(Duration.between(
                        report.timeline().get(0).from(),
                        report.timeline().get(1).from()))
                .hasMinutes(3);
        assertThat(report.verdict()).isEqualTo(Report.Verdict.INCONCLUSIVE);
    }

    @Test
    void filesJoinedNewestFirstGoByTheirStamps() {
        file(
                "joined",
                Lines.syslog("Mar  2 08:00:00", "n05", "ACTIVE")
                        + Lines.routine("Mar  2 09:00:00", "n05")
                        + Lines.routine("Feb 23 04:00:00", "n05")
                        + Lines.syslog("Feb 28 23:00:00", "n05", "DOWN"));

        assertThat(problems()).isEmpty();
    }

    @Test
    void aSearchForDownsAndOneForUpsGoByTheirStamps() {
        file("paste", TWO_DROPS.replaceAll(".*ACTIVE\n", "") + TWO_DROPS.replaceAll(".*DOWN\n", ""));

        assertThat(picture().outages())
                .extracting(Outage::lasted)
                .containsExactly(Duration.ofSeconds(6), Duration.ofSeconds(4));
    }

    private void aJobAndADropInTwoZones(String drop) {
        cluster.count("leaf1", 2, "SymbolErrorCounter", 7000).count("leaf1", 2, "PortRcvErrors", 400);
        fabric();
        file("job", Lines.retryAt("09:00:20", "n02", 20));
        file(
                "kern log",
                Lines.syslogDrop("Mar  2 02:40:00", "Mar  2 02:40:03", "n20")
                        + Lines.syslogDrop("Mar  2 05:35:00", "Mar  2 05:35:03", "n20")
                        + Lines.syslogDrop("Mar  2 " + drop + ":00", "Mar  2 " + drop + ":30", "n20"));
    }

    @Test
    void aWholeHourBetweenAJobAndADropIsSaidAndLowersTheConfidence() {
        aJobAndADropInTwoZones("09:23");
        Report unrelated = report(ROME);
        aJobAndADropInTwoZones("09:00");
        Report doubted = report(ROME);

        assertThat(unrelated.headline()).doesNotContain("--timezone");
        assertThat(doubted.headline()).contains("kern log seem to be an hour off", "--timezone 'kern log'=UTC");
        assertThat(unrelated.diagnoses().get(0).confidence()).isEqualTo(Diagnosis.Confidence.MEDIUM);
        assertThat(doubted.diagnoses().get(0).confidence()).isEqualTo(Diagnosis.Confidence.LOW);
    }

    @Test
    void aZoneForTheFileSettlesIt() {
        aJobAndADropInTwoZones("09:00");

        Report report = report(ROME, new Zones.OfFiles("kern*", ZoneOffset.UTC));

        assertThat(report.headline()).contains("n20").doesNotContain("--timezone");
    }

    @Test
    void aFileIsTypedWithItsZone() {
        assertThat(TypedZone.parse("logs/a=b.log=europe/rome")).isEqualTo(new TypedZone("logs/a=b.log", ROME));
        assertThat(TypedZone.parse("+02:00")).isEqualTo(new TypedZone(null, ZoneOffset.ofHours(2)));
        assertThatThrownBy(() -> TypedZone.parse("event.log=")).hasMessageContaining("FILE=ZONE");
    }

    @Test
    void aTypedPathTellsTwoInputsOfOneNameApart() {
        Zones zones = new Zones(null, List.of(new Zones.OfFiles("/srv/case/a/messages", "messages", ROME)))
                .among(List.of("a/messages", "b/messages"));

        assertThat(zones.ofFile("a/messages")).contains(ROME);
        assertThat(zones.ofFile("b/messages")).isEmpty();
    }

    @Test
    void aZoneForAFileThatIsNotThereIsSaid() {
        file("messages", TWO_DROPS);

        assertThat(report(ROME, new Zones.OfFiles("message", ZoneOffset.UTC)).headline())
                .contains("No file of the input fits \"message\"");
    }
}
