package org.ibtriage.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.Lines;
import org.ibtriage.ScenarioTest;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.value.Severity;
import org.junit.jupiter.api.Test;

class DiagnoserTest extends ScenarioTest {
    private static final String LINK_OF_N20 = "the link between n20 port 1 and switch leaf3 port 4";

    private void jobs(String... pairs) {
        for (int i = 0; i < pairs.length; i++) {
            file(
                    "job" + i,
                    Lines.retry(
                            pairs[i].substring(0, pairs[i].indexOf('>')),
                            pairs[i].substring(pairs[i].indexOf('>') + 1)));
        }
    }

    private void threeWitnessesOfN20() {
        file(
                "job",
                Lines.retryAt("10:00:10", "n02", 20)
                        + Lines.retryAt("10:00:10", "n11", 20)
                        + Lines.retryAt("10:00:11", "n30", 20));
    }

    @Test
    void manyWitnessesAccuseTheirPeerAndAreNotAmongItsEnds() {
        fabric();
        threeWitnessesOfN20();

        assertThat(accusations()).containsExactly("PEER_UNREACHABLE: n20");
        assertThat(problems().get(0).confidence()).isEqualTo(Diagnosis.Confidence.HIGH);
        assertThat(problems().get(0).suspects().get(0).ends())
                .extracting(Suspect.End::name)
                .containsExactly("n20");
    }

    @Test
    void oneWitnessOfManyPeersAccusesItself() {
        fabric();
        file(
                "job",
                Stream.of("n02", "n11", "n19", "n30")
                        .map(peer -> Lines.retry("n07", peer))
                        .collect(Collectors.joining()));

        assertThat(accusations()).containsExactly("PEER_UNREACHABLE: n07");
    }

    @Test
    void jobsThatShareOnlyALeafAccuseIt() {
        fabric();
        jobs("n02>n17", "n18>n10", "n27>n19", "n20>n05", "n12>n21");

        assertThat(accusations()).containsExactly("PEER_UNREACHABLE: switch leaf3");
    }

    @Test
    void forwardingTablesNarrowALeafDownToItsUplink() {
        fabric();
        file("routes", cluster.routes((node, host) -> true));
        jobs("n03>n17", "n19>n11", "n27>n21", "n23>n05");

        assertThat(accusations())
                .containsExactly("PEER_UNREACHABLE: the link between switch leaf3 port 9 and switch spine1 port 3");
    }

    @Test
    void withoutATopologyNeighbouringHostsAreNamedAsAGroupAndTheTopologyIsAskedFor() {
        jobs("c010>c201", "c204>c390", "c120>c207", "c210>c455");

        assertThat(accusations()).containsExactly("PEER_UNREACHABLE: equipment that c201 to c210 share");
        assertThat(problems().get(0).actions().get(0).command()).startsWith("ibnetdiscover");
    }

    @Test
    void aSingleDropJustBeforeTheFailureIsCritical() {
        fabric();
        threeWitnessesOfN20();
        file("messages", Lines.drop("10:00:00", "10:00:15", "n20"));

        assertThat(accusations()).containsExactly("LINK_DOWN: " + LINK_OF_N20);
        assertThat(problems().get(0).severity()).isEqualTo(Severity.CRITICAL);
    }

    @Test
    void theSameDropHoursEarlierExplainsNothing() {
        fabric();
        threeWitnessesOfN20();
        file("messages", Lines.drop("06:00:00", "06:00:15", "n20"));

        assertThat(accusations()).containsExactly("PEER_UNREACHABLE: n20");
    }

    @Test
    void aPeerOutOfMemoryClearsTheFabric() {
        fabric();
        threeWitnessesOfN20();
        file("messages", Lines.outOfMemory("10:00:00", "n20") + Lines.outOfMemory("10:00:01", "n25"));

        assertThat(accusations()).containsExactly("APPLICATION: n20");
    }

    @Test
    void aPeerThatBootsSoonAfterHadCrashed() {
        fabric();
        threeWitnessesOfN20();
        file("messages", Lines.boot("10:04:00", "n20"));

        assertThat(accusations()).containsExactly("HOST_DOWN: n20");
    }

    @Test
    void aDropAtTheRightMomentExplainsErrorsThatNameNoPeer() {
        fabric();
        file("job", Lines.retryAt("10:00:10", "n02") + Lines.retryAt("10:00:10", "n11"));
        file("messages", Lines.reboot("08:00:00", "08:03:00", "n09") + Lines.drop("10:00:00", "10:00:15", "n20"));

        assertThat(accusations()).containsExactly("LINK_DOWN: " + LINK_OF_N20);
    }

    @Test
    void theDropsOfADamagedLinkTieItToTheJobsTime() {
        cluster.count("n20", 1, "PortRcvErrors", 900);
        fabric();
        threeWitnessesOfN20();
        file("messages", Lines.drop("10:00:00", "10:00:15", "n20"));

        assertThat(accusations()).containsExactly("LINK_ERRORS: " + LINK_OF_N20);
        assertThat(problems().get(0).reasonsFor())
                .anyMatch(reason -> reason.contains("did not answer") && reason.contains("the times agree"));
    }

    @Test
    void aRestartExplainsRetriesTowardsOneOfTheHostsAdapters() {
        file("topology", cluster.topology(NOON).replace("n21 mlx5_0", "n20 mlx5_1"));
        file("job", Lines.retryAt("10:00:10", "n02", 20).replaceAll("(?m)^\\S+ ", ""));
        file("messages", Lines.reboot("10:00:00", "10:03:00", "n20"));

        assertThat(accusations()).containsExactly("HOST_DOWN: n20");
    }

    @Test
    void aBadCableAtOneWitnessDoesNotHideTheSilentPeer() {
        cluster.count("n02", 1, "SymbolErrorCounter", 50_000).count("n02", 1, "PortRcvErrors", 9000);
        fabric();
        threeWitnessesOfN20();

        assertThat(accusations())
                .containsExactly(
                        "PEER_UNREACHABLE: n20", "LINK_ERRORS: the link between n02 port 1 and switch leaf1 port 2");
    }

    @Test
    void damageThatIsPassedOnLeadsUpstreamToItsSource() {
        cluster.count("leaf3", 9, "PortRcvErrors", 900)
                .count("n18", 1, "PortRcvRemotePhysicalErrors", 400)
                .count("n19", 1, "PortRcvRemotePhysicalErrors", 500);
        fabric();

        assertThat(accusations())
                .containsExactly("LINK_ERRORS: the link between switch leaf3 port 9 and switch spine1 port 3");
    }

    @Test
    void aDeadLeafIsOneIncidentAndDoesNotHideASmallOne() {
        file("old", cluster.topology(DAY_BEFORE));
        cluster.remove("leaf4").count("leaf3", 4, "PortRcvErrors", 40);
        fabric();

        assertThat(accusations()).containsExactly("SWITCH_FAULT: switch leaf4", "LINK_ERRORS: " + LINK_OF_N20);
    }

    @Test
    void aSlowLinkAtTheRootOfCongestionIsItsCause() {
        cluster.rate("n20", 1, "1xHDR")
                .count("leaf3", 4, "PortXmitWait", 3_000_000_000L)
                .count("leaf3", 4, "PortXmitDiscards", 9000);
        fabric();

        assertThat(accusations()).containsExactly("LINK_DEGRADED: " + LINK_OF_N20);
    }

    @Test
    void anAdapterKnownOnlyByItsPciAddressExplainsRetriesTowardsItsHost() {
        fabric();
        threeWitnessesOfN20();
        file(
                "messages",
                Lines.kernel(
                        "10:00:00",
                        "n20",
                        "mlx5_core 0000:41:00.0: poll_health:800:(pid 0): device's health compromised - reached miss count"));

        assertThat(accusations()).containsExactly("ADAPTER_FAULT: adapter mlx5_0 of n20");
    }

    @Test
    void flapsThatEndedWeeksAgoAreKeptApartFromThePresent() {
        fabric();
        file(
                "messages",
                (Lines.drop("09:00:00", "09:00:05", "n05")
                                + Lines.drop("09:30:00", "09:30:05", "n05")
                                + Lines.drop("10:00:00", "10:00:05", "n05"))
                        .replace("2026-03-02", "2026-01-12"));

        assertThat(problems()).isEmpty();
        assertThat(report().diagnoses())
                .singleElement()
                .satisfies(diagnosis -> assertThat(diagnosis.ended()).isTrue());
    }
}
