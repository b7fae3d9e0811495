package org.ibtriage.redact;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** By default only what bears on the fabric leaves the site. All lines are invented. */
class CuttingTest {
    private static final String DROP = "mlx5_core 0000:5e:00.0 mlx5_0: Port: 1 Link DOWN";
    private static final String HEADER = "Mar  9 07:31:00 osprey017 ";
    private static final String LOG = HEADER + "kernel: " + DROP + "\n";

    private Site site;

    @BeforeEach
    void site(@TempDir Path folder) throws IOException {
        site = new Site(folder);
        site.keepUnknownLines = false;
    }

    @Test
    void anUnrelatedLineKeepsItsNumberTimeAndHost() throws IOException {
        String unknown = HEADER + "kernel: mlx5_core 0000:5e:00.0: a new message\n";

        String left = site.revealed(site.redacted(HEADER + "quokkad[3]: merger is on\n" + LOG + unknown));

        assertThat(left).isEqualTo("Mar 9 07:31:00 osprey017 redacted[0]: [removed]\n" + LOG + unknown);
        assertThat(site.summary).contains("Kept 5 of 6 lines");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "quokka is a plain sentence",
                "srun: job 77 queued for quokka",
                "Mar  9 07:31:00 osprey017 quokka.sh: started",
                "Mar  9 07:31:00 osprey017 sudo[4]: quokka : COMMAND=/usr/sbin/ibstat mlx5_0",
                "<13>1 2031-03-09T07:31:00Z osprey017 quokka 12 - [meta owner=\"quokka\"] hello",
                "[pod/quokka-0/main] hello",
                "quokka7: hello",
                "{\"log\":\"ibv_reg_mr failed: \\\"no\\\"\\n\",\"team\":\"quokka\",\"time\":\"2031-03-09T07:31:00Z\"}",
                "epoch 1 of quokka\rMPI_Wait is slow",
                "[root@osprey017 quokka]# cd quokka",
                "MPI_File_open failed on /work/quokka/mesh.dat",
                "MPI_File_open failed on s3://quokka/mesh and ../quokka/b",
                "segfault at 0 ip 7f in libquokka.so",
                "mpirun -x TEAM_NAME=quokka --run-name quokka ./quokka",
                "job 77 failed, Account=quokka",
                "job 77 failed in the prolog for account quokka",
                "installing infiniband tools with password quokka",
                "{'backend': 'nccl', 'run': 'quokka', 'data': ['quokka-a', 'quokka-b']}",
                "{\"dist_backend\": \"nccl\", \"notes\": \"the quokka merger\"}",
                "FileNotFoundError: [Errno 2] No such file or directory: 'quokka/mesh'",
                "OMPI_COMMAND=quokka",
                "ibdiagnet --m2n_key quokka",
                "+ srun --mpi=pmix -A quokka python -m quokka.train quokka",
                "[root@osprey017 ~]# mpirun -np 2 ./a.out -k quokka",
                "run.sh: line 12:  4411 Segmentation fault      (core dumped) quokka -k quokka",
                "Mar  9 07:31:00 osprey017 ansible-command[4]: Invoked with ibstat && echo quokka | passwd",
                "Lustre: quokka-OST0004-osc: Connection restored to 10.61.7.23@o2ib",
                "quokka-worker-3:211:340 [3] NCCL INFO Channel 00 is ready"
            })
    void nothingOfTheSitesWorkSurvives(String line) throws IOException {
        assertThat(site.redacted(LOG + LOG.replace("DOWN", "ACTIVE") + LOG + line + "\n"))
                .doesNotContain("quokka")
                .containsPattern("^(?:[^\n]*\n){4}$");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/usr/src/nvshmem/transport.cpp:420: non-zero status: 7",
                "6: ib0.beef@ib0: <BROADCAST,MULTICAST,UP,LOWER_UP,M-DOWN> mtu 4092",
                "UCX ERROR connect(fd=8, dest_addr=172.17.0.1:4713) failed: Connection refused",
                "undefined symbol 'ibv_reg_dmabuf_mr' on device 'mlx5_3'",
                "{'backend': 'nccl', 'NCCL_ALGO': 'CollnetDirect'}",
                "+ mpirun --mca btl vader,self -np 2 /usr/bin/hostname"
            })
    void aStacksOwnNamesStay(String line) throws IOException {
        assertThat(site.redacted(LOG + line + "\n")).contains(line);
    }

    @Test
    void systemPathsAndAStacksSettingsStay() throws IOException {
        String line =
                "NCCL_IB_HCA=mlx5_1 UCX_TLS=rc,sm mpirun --mca btl self /usr/lib64/libmpi.so.40 /dev/infiniband/uverbs0\n";

        assertThat(site.redacted(LOG + line)).endsWith(line);
    }

    @Test
    void aLogThatLostItsLineEndsLosesItsUnrelatedMessagesToo() throws IOException {
        String flat = (LOG + HEADER + "frobd[3]: quokka is on\n" + LOG).replace('\n', ' ');

        assertThat(site.redacted(flat)).doesNotContain("quokka").contains(DROP);
    }

    @Test
    void toolOutputStaysWholeAndTheMailAroundItDoesNot() throws IOException {
        String output = """
                CA 'mlx5_0'
                \tCA type: MT4123
                \tFrobnication level: 3
                \tNumber of ports: 1
                \tPort 1:
                \t\tState: Active
                """;

        assertThat(site.redacted(
                        "Dear Imogen,\n" + output + "and Imogen saw the same\n" + output + "Regards, Imogen\n"))
                .isEqualTo("[removed]\n" + output + "[removed]\n" + output + "[removed]\n");
    }

    @Test
    void aFileOfNoKnownKindIsLeftOutUnlessItTellsOfTheFabricsTrouble() throws IOException {
        Map<String, String> files = site.file("plans.txt", "buy more InfiniBand for quokka\n")
                .file("job.out", "quokka starts\nthe RDMA frobnicator failed\n")
                .redact();

        assertThat(files).containsOnlyKeys("topology.txt", "job.out", "left-out.txt");
        assertThat(files.get("left-out.txt")).isEqualTo("plans.txt: of no known kind\n");
        assertThat(files.get("job.out")).isEqualTo("[removed]\nthe RDMA frobnicator failed\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|{\"@timestamp\":\"TIME\",\"host\":\"osprey017\",\"team\":\"quokka\",\"message\":\"TEXT\"}",
                "time,host,team,message~|TIME,osprey017,quokka,TEXT",
                "''|__REALTIME_TIMESTAMP=19308EPOCH000000~_HOSTNAME=osprey017~_CMDLINE=quokka~MESSAGE=TEXT~",
                "<html><body><a href=\"quokka\">Dear quokka</a>|TIME osprey017 kernel: TEXT<br>"
            })
    void anExportOrAPageStaysReadableWithoutItsOtherParts(String head, String row) throws IOException {
        String rows = IntStream.range(10, 22)
                .mapToObj(minute -> row.replace("TIME", "2031-03-09T07:" + minute + ":00Z")
                        .replace("EPOCH", String.valueOf(10_000 + minute * 60))
                        .replace(
                                "TEXT",
                                List.of("quokka is on", DROP, DROP.replace("DOWN", "ACTIVE"))
                                        .get((minute - 1) % 3)))
                .collect(Collectors.joining(head.startsWith("<") ? "" : "~"));
        site.file("export", (head + rows + "~").replace('~', '\n')).redact();

        assertThat(site.everything()).doesNotContain("quokka", "osprey");
        assertThat(citedLines(site.bundle)).isNotEmpty().isEqualTo(citedLines(site.input));
    }

    @Test
    void soDoesAnExportFarBelowOtherText() throws IOException {
        String rows = IntStream.range(10, 22)
                .mapToObj(minute -> "2031-03-09T07:" + minute + ":00Z,quokka,osprey017,\""
                        + (minute % 2 == 0 ? DROP : DROP.replace("DOWN", "ACTIVE")) + "\"\n")
                .collect(Collectors.joining());
        site.file("export", "step 1: as good as before\n".repeat(50_000) + "time,owner,host,message\n" + rows)
                .redact();

        assertThat(site.everything()).doesNotContain("quokka", "osprey");
        assertThat(citedLines(site.bundle)).isNotEmpty().isEqualTo(citedLines(site.input));
    }

    private static List<String> citedLines(Path input) {
        return Site.analyze(input).diagnoses().stream()
                .flatMap(
                        diagnosis -> diagnosis.evidence().stream().map(quote -> diagnosis.cause() + " " + quote.line()))
                .toList();
    }

    @Test
    void rolesStayInNewAliasesAndAStoredAliasStaysAsItIs() throws IOException {
        String log = LOG.replace("osprey017", "tarn-leaf03") + LOG.replace("osprey017", "tarnspine1");
        assertThat(site.redacted(log))
                .containsPattern(" [a-z]{4}-leaf03 ")
                .containsPattern(" [a-z]{4}spine1 ")
                .doesNotContain("tarn");
        assertThat(site.revealed(site.redacted(log))).isEqualTo(log);

        Files.writeString(site.map, """
                { "format": "ibtriage-map", "version": 1, "aliases": [ {"kind":"host","real":"leaf01","alias":"gkuz01"} ] }
                """);
        assertThat(site.redacted(LOG.replace("osprey017", "leaf03"))).contains(" gkuz03 ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"203-0-113-41", "gpu-203-0-113-41", "ec2-203-0-113-41", "vm203-0-113-41"})
    void anAddressInAHostsNameGoes(String host) throws IOException {
        String log = LOG.replace("osprey017", host) + "MPI run of 2031-03-09-07-31-00\n";

        assertThat(site.redacted(log)).doesNotContain("203-0-").endsWith("2031-03-09-07-31-00\n");
        assertThat(site.revealed(site.redacted(log))).isEqualTo(log);
    }

    @Test
    void noMixOfEnvelopesMovesALineOrLetsItsTextThrough() throws IOException {
        List<String> parts = List.of(
                HEADER,
                "[12.345678] ",
                "[rank3]: ",
                "7: ",
                "2031-03-09 07:31:00 ",
                "> ",
                "kernel: ",
                "\t",
                "<6>",
                "=",
                "/");
        Random random = new Random(1);
        String text = IntStream.range(0, 500)
                .mapToObj(line -> random.ints(random.nextInt(5), 0, parts.size())
                                .mapToObj(parts::get)
                                .collect(Collectors.joining())
                        + "the quokka plan\n")
                .collect(Collectors.joining());

        assertThat(site.redacted(LOG + text)).hasLineCount(501).doesNotContain("quokka");
    }
}
