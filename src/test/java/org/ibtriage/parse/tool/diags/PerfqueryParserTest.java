package org.ibtriage.parse.tool.diags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import java.time.LocalDateTime;
import java.util.Objects;
import org.ibtriage.observation.Observation.CountersRead;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.Stamp;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Lid;
import org.ibtriage.value.Reading;
import org.junit.jupiter.api.Test;

class PerfqueryParserTest {
    private static final String TABLE =
            "# Port counters: Lid 5 port 2 (CapMask: 0x1400)\nPortSelect:....2\nLinkDowned:....3\n";

    @Test
    void readsNarrowWideAndDetailedCountersButNoSum() {
        Parsed parsed = Parsed.of(Parsed.sample("perfquery.txt"));
        assertThat(parsed.all(CountersRead.class))
                .noneMatch(read -> Objects.equals(read.port().port(), 255));
        assertThat(parsed.all(CountersRead.class).stream().flatMap(read -> read.readings().stream()))
                .extracting(Reading::counter, Reading::wide)
                .contains(
                        tuple(Counter.SYMBOL_ERRORS, false),
                        tuple(Counter.XMIT_DATA, true),
                        tuple(Counter.HEAD_OF_QUEUE_DISCARDS, false));
    }

    @Test
    void onlyTheSamePortAgainIsANewRun() {
        assertThat(Parsed.of(TABLE + TABLE.replace("port 2", "port 3")).sections())
                .hasSize(1);
        assertThat(Parsed.of(TABLE + TABLE).sections()).hasSize(2);
    }

    @Test
    void aRemarkInsideATableIsNoHeading() {
        assertThat(Parsed.values(
                        Parsed.of(TABLE + "look at this one\nRcvErrors:....8").only(CountersRead.class)))
                .containsOnly(entry(Counter.LINK_DOWNED, 3L), entry(Counter.RCV_ERRORS, 8L));
    }

    @Test
    void afterGrepTheCommandNamesThePort() {
        String line = "SymbolErrorCounter:....7\n";
        assertThat(Parsed.of(line, "alder01", "perfquery -C mlx5_0 -P 1 12 4 | grep Sym")
                        .only(CountersRead.class)
                        .port())
                .isEqualTo(Ref.NONE.withLid(new Lid(12)).withPort(4));
        assertThat(Parsed.of(line, "alder01", "perfquery | grep Sym")
                        .only(CountersRead.class)
                        .port()
                        .host())
                .isEqualTo("alder01");
        assertThat(Parsed.of(line + line, "alder01", "perfquery -l 12 | grep Sym")
                        .all(CountersRead.class))
                .isEmpty();
    }

    @Test
    void theOptionForDiscardDetailsIsNoDirectedRoute() {
        assertThat(Parsed.of("PortInactiveDiscards:....42", "alder01", "perfquery -D 12 4 | grep Inactive")
                        .only(CountersRead.class)
                        .port())
                .isEqualTo(Ref.NONE.withLid(new Lid(12)).withPort(4));
    }

    @Test
    void readsASitesScript() {
        Parsed parsed = Parsed.of("""
                Sweep at 22:10:00 27/03/2021
                * switch port 4 to node [birch]
                PortXmitDiscards:...6
                * total of the switch
                PortXmitDiscards:...6
                Sweep at 22:10:00 04/05/2021
                * switch port 5 to node [cedar]
                PortXmitDiscards:...9
                """);
        assertThat(parsed.sections())
                .extracting(Section::from)
                .containsExactly(new Stamp.Local(LocalDateTime.parse("2021-03-27T22:10:00"), null), Stamp.UNKNOWN);
        assertThat(parsed.problems()).singleElement().asString().contains("04/05/2021");
        assertThat(parsed.ports())
                .extracting("port.port", "peer.host")
                .containsExactly(tuple(4, "birch"), tuple(5, "cedar"));
        assertThat(parsed.all(CountersRead.class))
                .extracting(read -> read.port().description())
                .containsExactly("switch", "switch");
    }

    @Test
    void takesFromAHeadingWhatPlainlyStandsThere() {
        assertThat(portUnder("checking lid=17 port=2"))
                .isEqualTo(Ref.NONE.withLid(new Lid(17)).withPort(2));
        assertThat(portUnder("host: birch")).isEqualTo(Ref.NONE.withHost("birch"));
        assertThat(portUnder("=== node counters ===")).isEqualTo(Ref.NONE.withDescription("node counters"));
        assertThat(portUnder("birch.example port 1"))
                .isEqualTo(Ref.NONE.withDescription("birch.example").withPort(1));
    }

    private static Ref portUnder(String heading) {
        return Parsed.of(heading + "\nRcvErrors:...1").only(CountersRead.class).port();
    }
}
