package org.ibtriage.narrative.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.ibtriage.ScenarioTest;
import org.ibtriage.catalog.Catalog;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.Options;
import org.ibtriage.report.model.Diagnosis;
import org.junit.jupiter.api.Test;

class LogClueTest extends ScenarioTest {
    private static final String NCCL = "n03:412:419 [2] ";
    private static final String RETRY = NCCL
            + "net_ib.cc:21 NCCL WARN NET/IB: Got completion from peer 192.0.2.12<40112> with status=12 opcode=0 len=0 vendor err 129 (Recv)";
    private static final String START =
            "[2031-02-03 10:00:00] " + NCCL + "NCCL INFO NCCL_IB_GID_INDEX set by environment to 3.\n";

    private Diagnosis lead() {
        return report().diagnoses().get(0);
    }

    private List<String> holding(String... clues) {
        Analysis.Study study = Analysis.study(read(List.of(folder.toString())), Options.DEFAULT, "test", Instant.EPOCH);
        IncidentFacts facts = new Adviser(study.cluster(), Catalog.builtIn())
                .facts(study.incidents().get(0));
        return Stream.of(clues).filter(facts::holds).toList();
    }

    @Test
    void aRetryErrorOverLinkLocalGidsIsAddressing() {
        file("job", RETRY + " localGid fe80::a2:c2ff:fe00:3 remoteGidsfe80::a2:c2ff:fe00:c\n");
        assertThat(holding("roce", "infiniband", "link-local-gid", "different-networks"))
                .containsExactly("roce", "link-local-gid");
        assertThat(lead().actions().get(0).command()).startsWith("show_gids");
        assertThat(lead().toString()).doesNotContain("ibqueryerrors", "sacct");
    }

    @Test
    void gidsInTwoNetworksPutTheRouteFirst() {
        file("job", RETRY + " localGid ::ffff:198.51.100.3 remoteGids::ffff:203.0.113.12\n");
        assertThat(lead().actions().get(0).command()).startsWith("ping");
    }

    @Test
    void aRetryErrorSecondsAfterTheStart() {
        file("job", START + "[2031-02-03 10:00:20] " + RETRY + "\n");
        assertThat(holding(
                        "at-start-up",
                        "after-hours",
                        "set-nccl-ib-gid-index",
                        "set-nccl-ib-hca",
                        "stack-nccl",
                        "stack-ucx",
                        "seen-nccl-environment",
                        "seen-nccl-version",
                        "container",
                        "kernel-client"))
                .containsExactly("at-start-up", "set-nccl-ib-gid-index", "stack-nccl", "seen-nccl-environment");
        assertThat(lead().condition()).isEqualTo("no-answer-at-start-up");
    }

    @Test
    void aRetryErrorAfterHoursIsALinkOrAPeer() {
        file("job", START + "[2031-02-03 16:00:20] " + RETRY + "\n");
        assertThat(holding("at-start-up", "after-hours")).containsExactly("after-hours");
        assertThat(lead().actions().toString()).contains("ibqueryerrors").doesNotContain("GID");
    }

    @Test
    void theLastLinesOfALogDoNotShowAStartUp() {
        file("job", "[2031-02-03 10:00:20] " + RETRY + "\n");
        assertThat(holding("at-start-up", "after-hours")).isEmpty();
    }

    @Test
    void aPodIsAContainer() {
        file("job", RETRY.replace("n03", "train-worker-3") + "\n");
        assertThat(holding("container")).isNotEmpty();
    }

    @Test
    void adaptersOfDifferentRails() {
        file(
                "job",
                "Worker: Process failed for slice (opcode: 1, local_nic: mlx5_2, peer_nic: 192.0.2.12:9100@mlx5_3, retry_cnt: 2): transport retry counter exceeded\n");
        assertThat(holding("different-rails")).isNotEmpty();
        assertThat(lead().summary()).contains("rails");
    }

    @Test
    void aKernelClientIsNotToldAboutJobs() {
        file(
                "messages",
                "Mar  2 10:00:00 n03 kernel: LNetError: 12:0:(o2iblnd_cb.c:3442:kiblnd_check_conns()) Timed out RDMA with 192.0.2.12@o2ib (52): c: 7, oc: 0, rc: 8\n");
        assertThat(holding("kernel-client")).isNotEmpty();
        assertThat(lead().actions().toString()).doesNotContain("sacct", "JOB-OUTPUT");
    }
}
