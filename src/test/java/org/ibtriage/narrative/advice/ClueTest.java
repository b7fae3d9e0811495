package org.ibtriage.narrative.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.ibtriage.Lines;
import org.ibtriage.ScenarioTest;
import org.ibtriage.catalog.Catalog;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.Options;
import org.junit.jupiter.api.Test;

/** Each case lists all the clues that hold, so it also shows that the others do not. */
class ClueTest extends ScenarioTest {
    private IncidentFacts facts() {
        Analysis.Study study = Analysis.study(read(List.of(folder.toString())), Options.DEFAULT, "test", Instant.EPOCH);
        return new Adviser(study.cluster(), Catalog.builtIn())
                .facts(study.incidents().get(0));
    }

    private String clues() {
        IncidentFacts facts = facts();
        return String.join(
                " ",
                IncidentFacts.names().clues().stream()
                        .filter(clue -> !Set.of("infiniband", "request-refused", "status-retry-exc-err")
                                .contains(clue))
                        .filter(facts::holds)
                        .toList());
    }

    @Test
    void aCableWhoseCounterIsFull() {
        cluster.count("n20", 1, "PortRcvErrors", 65535);
        fabric();

        assertThat(clues())
                .isEqualTo(
                        "at-a-host cabling-known chiefly-bit-errors counter-full host-named lid-known link-addressable shows-bit-errors suspects-cable");
    }

    @Test
    void aLinkThatDrops() {
        cluster.count("leaf3", 9, "LinkDownedCounter", 90);
        fabric();

        assertThat(clues())
                .isEqualTo(
                        "cabling-known chiefly-flapping lid-known link-addressable link-drops shows-flapping suspects-cable");
    }

    @Test
    void aCrashWithTheLogsOfAllHosts() {
        file("topology", cluster.topology(NOON));
        file(
                "messages",
                picture().fabric().hosts().stream()
                        .map(host -> "Mar  2 10:00:00 " + host.label()
                                + " kernel: mlx5_core 0000:5e:00.0: firmware version: 20.35.2000\n")
                        .collect(Collectors.joining(
                                "", "", "Mar  2 11:00:00 n20 kernel: Kernel panic - not syncing: Fatal exception\n")));

        assertThat(clues()).contains("chiefly-host-crashed", "host-logs-complete");
    }

    @Test
    void aSwitchThatIsGone() {
        file("before", cluster.topology(DAY_BEFORE));
        file("after", cluster.remove("leaf3").topology(NOON));

        assertThat(clues())
                .isEqualTo(
                        "at-a-switch cabling-known chiefly-switch-gone lid-known shows-host-gone shows-switch-gone still-happening");
    }

    @Test
    void aPeerThatIsKnownByItsLidInTwoJobs() {
        file("slurm-1.out", Lines.retryAt("10:00:00", "n02", 917));
        file("slurm-2.out", Lines.retryAt("11:00:00", "n03", 917));

        assertThat(clues()).isEqualTo("chiefly-no-answer job lid-known several-jobs shows-no-answer");
    }

    @Test
    void aPeerOnRoce() {
        file("job", """
                n03:412:419 [2] transport/net_ib.cc:2105 NCCL WARN NET/IB: Got completion from peer 192.0.2.12<40112> with status=12 opcode=129 len=0 vendor err 129 (Recv) localGid ::ffff:192.0.2.3
                """);

        assertThat(clues()).isEqualTo("address-known at-a-host chiefly-no-answer job roce shows-no-answer");
    }

    @Test
    void aPeerThatTheLogDoesNotName() {
        file("job", "n03:412:419 [2] net_ib.cc:839 NCCL WARN NET/IB : Got completion with error 12, opcode 0, len 0\n");

        assertThat(clues()).isEqualTo("at-a-host chiefly-no-answer host-unknown job low-confidence shows-no-answer");
    }

    @Test
    void aSettingOnSeveralHosts() {
        String line =
                ":412:419 [2] misc/ibvwrap.cc:252 NCCL WARN Call to ibv_modify_qp failed with error No such device\n";
        file("job", "n03" + line + "n04" + line);

        assertThat(clues()).isEqualTo("all-hosts chiefly-addressing errno-enodev job several-hosts shows-addressing");
    }

    @Test
    void noSubnetManager() {
        file("sminfo", "sminfo: iberror: failed: query\n");

        assertThat(clues()).isEqualTo("chiefly-no-manager shows-no-manager whole-fabric");
    }
}
