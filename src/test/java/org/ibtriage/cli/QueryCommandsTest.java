package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.ibtriage.SampleCluster;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryCommandsTest {
    private static final String BUNDLE = "bundles/flapping-cable.tar.gz";
    private static final String TIME = "Tue Mar 10 14:00:00 2026";

    private final SampleCluster cluster = new SampleCluster();

    @TempDir
    Path input;

    @BeforeEach
    void writeTopology() throws IOException {
        Files.writeString(input.resolve("topology.txt"), cluster.topology(TIME));
    }

    private static JsonNode json(Object... arguments) throws IOException {
        Call call = Call.of(
                Stream.concat(Stream.of(arguments), Stream.of("--format=json")).toArray());
        assertThat(call.status()).as(call.err()).isZero();
        return new ObjectMapper().readTree(call.out());
    }

    @ParameterizedTest
    @CsvSource({
        "N12.example.org, n12",
        "n12-ib0, n12",
        "n12 mlx5_0, n12",
        "n12:mlx5_0, n12",
        "n12 mlx5_0:1, n12 port 1",
        "LID=12, n12 port 1",
        "dlid 0xc, n12 port 1",
        "12, n12 port 1",
        "lid 102, switch leaf2",
        "leaf2 port 4, switch leaf2 port 4",
        "leaf2/4, switch leaf2 port 4",
        "leaf2/U1/P4, switch leaf2 port 4",
        "S-0c42a10300000660, switch leaf2",
        "0xc42a10300000660 port 4, switch leaf2 port 4",
        "fe80:0000:0000:0000:0c42:a103:0000:00c1, n12 port 1",
        "fe80::e42:a103:0:c1, n12 port 1",
        "00:00:10:49:fe:80:00:00:00:00:00:00:0c:42:a1:03:00:00:00:c1, n12 port 1",
        "10.1.0.12@o2ib, n12"
    })
    void findsAPartInEachSpelling(String typed, String label) throws IOException {
        Files.writeString(input.resolve("hosts"), "127.0.0.1 localhost\n10.1.0.11 n11-ib\n10.1.0.12 n12-ib\n");

        assertThat(json("show", typed, input).at("/matches"))
                .singleElement()
                .satisfies(match -> assertThat(match.at("/label").asText()).isEqualTo(label));
    }

    @ParameterizedTest
    @CsvSource({"lid 99", "leaf2 port 99", "n12 mlx5_7", "n99", "job 1", "10.9.9.9", "99999", "''"})
    void claimsNoMatchForWhatIsNotThere(String typed) {
        Call call = Call.of("show", typed, input);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("nothing in the input is known as");
    }

    @Test
    void aSwitchsPortHasTheEventsOfTheHostsEndAndTheCountersOfBoth() throws IOException {
        JsonNode port = json("show", "leaf03 port 7", BUNDLE).at("/matches/0");
        JsonNode late = json("show", "leaf03 port 7", BUNDLE, "--since", "2026-03-10T13:00")
                .at("/matches/0");

        assertThat(port.at("/links/0/ends/1/name").asText()).isEqualTo("cn031");
        assertThat(port.at("/links/0/ends"))
                .allSatisfy(end -> assertThat(end.at("/counters")).isNotEmpty());
        assertThat(port.at("/diagnoses/0/role").asText()).isEqualTo("suspect");
        assertThat(port.at("/events").findValuesAsText("text")).anyMatch(line -> line.matches(".*cn031.*Link DOWN"));
        assertThat(late.at("/events").size())
                .isPositive()
                .isLessThan(port.at("/events").size());
    }

    @Test
    void theNextPortHasNoneOfThat() {
        assertThat(Call.of("show", "leaf03 port 8", BUNDLE).out()).contains("Diagnoses: none", "Events: none");
    }

    @Test
    void aJobHasItsDiagnosisAndItsErrors() {
        assertThat(Call.of("show", "job 48213", BUNDLE).out())
                .contains("failed", "1. The link between cn031", "slurm-48213.out:");
    }

    @Test
    void withoutTablesEveryShortestPathIsGiven() throws IOException {
        JsonNode route = json("path", "n01", "n12", input).at("/routes/0");

        assertThat(route.at("/paths").asInt()).isEqualTo(2);
        assertThat(route.at("/hops")).extracting(hop -> hop.at("/links").size()).containsExactly(1, 2, 2, 1);
        assertThat(Call.of("path", "n01", "spine1", input).out())
                .contains("1 shortest path", "error counters not read");
    }

    @Test
    void tablesGiveTheRouteThereAndBackAndWhereItIsLost() throws IOException {
        Files.writeString(
                input.resolve("fts.txt"),
                cluster.routes((node, host) -> !(node.startsWith("spine") && host.equals("n12"))));

        JsonNode routes = json("path", "n01", "n12", input).at("/routes");

        assertThat(routes.findValuesAsText("basis")).containsExactly("forwarding-tables", "forwarding-tables");
        assertThat(routes.at("/0/lostAt").asText()).startsWith("switch spine");
        assertThat(routes.at("/1/hops")).hasSize(4);
        assertThat(routes.at("/1/lostAt").isMissingNode()).isTrue();
    }

    @Test
    void withoutATopologyThereIsNoPath() throws IOException {
        Path log = Files.writeString(input.resolve("messages"), """
                Mar 10 11:52:41 n01 kernel: mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link DOWN
                Mar 10 11:52:42 n02 kernel: mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link DOWN
                """);

        assertThat(Call.of("path", "n01", "n02", log).out()).contains("shows no cables");
    }

    @Test
    void aQuestionNeedsAnInput() {
        assertThat(Call.of("path", "n01", "n02").err()).contains("INPUT");
    }

    @ParameterizedTest
    @CsvSource({"txt", "json"})
    void aSavedAnswerIsNoInput(String format) throws IOException {
        Path bundle = Files.copy(
                Path.of(BUNDLE), Files.createDirectory(input.resolve("case")).resolve("bundle.tar.gz"));
        JsonNode before = json("show", "cn031", bundle.getParent());
        Files.writeString(
                bundle.resolveSibling("a"),
                Call.of("show", "cn031", BUNDLE, "--format", format).out());
        Files.writeString(
                bundle.resolveSibling("b"),
                Call.of("path", "cn014", "cn031", BUNDLE, "--format", format).out());

        assertThat(json("show", "cn031", bundle.getParent()).findValuesAsText("event"))
                .isEqualTo(before.findValuesAsText("event"));
        assertThat(Call.of("show", "cn031", bundle.resolveSibling("a"), bundle.resolveSibling("b"))
                        .status())
                .isEqualTo(3);
    }
}
