package org.ibtriage.report.data;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.value.Counter;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.NodeKind;
import org.ibtriage.value.PortState;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * Summaries of the ports. Tablesaw groups and counts; GUIDs and counter values stay out of its arithmetic, which is in
 * doubles.
 */
public final class PortTables {
    private static final String UNKNOWN = "unknown";

    /** Two cells are counted as one text, since Tablesaw counts a single column as it is filled. */
    private static final String BETWEEN_CELLS = "\t";

    static {
        TablesawStart.await();
    }

    private PortTables() {}

    public record Summary(String title, List<String> columns, List<List<String>> rows) {}

    /** The summaries that have any rows. Vanished ports are left out. */
    public static List<Summary> summaries(List<PortRow> all) {
        List<PortRow> ports = all.stream().filter(port -> !port.vanished()).toList();
        if (ports.isEmpty()) {
            return List.of();
        }
        return Stream.of(
                        counted("Links by rate", ratesAndSpans(ports), List.of("Rate", "Between", "Links")),
                        counted("Ports by state", statesAndKinds(ports), List.of("State", "On", "Ports")),
                        errors(ports))
                .filter(summary -> !summary.rows().isEmpty())
                .toList();
    }

    private record End(int nodeId, @Nullable Integer port) {}

    /** Each link once. */
    private static StringColumn ratesAndSpans(List<PortRow> ports) {
        BitSet switches = new BitSet();
        ports.stream().filter(port -> port.kind() == NodeKind.SWITCH).forEach(port -> switches.set(port.nodeId()));
        StringColumn links = StringColumn.create("links");
        Map<LinkRate, String> rates = new HashMap<>();
        Set<End> counted = new HashSet<>();
        for (PortRow port : ports) {
            PortRow.Peer peer = port.peer();
            if (peer != null
                    && port.state() != PortState.DOWN
                    && !counted.contains(new End(peer.nodeId(), peer.port()))
                    && counted.add(new End(port.nodeId(), port.port()))) {
                String rate = rates.computeIfAbsent(
                        port.rate(), known -> known.toString().isEmpty() ? UNKNOWN : known.toString());
                links.append(rate + BETWEEN_CELLS + span(switches.get(port.nodeId()), switches.get(peer.nodeId())));
            }
        }
        return links;
    }

    private static StringColumn statesAndKinds(List<PortRow> ports) {
        StringColumn states = StringColumn.create("ports");
        for (PortRow port : ports) {
            String kind = port.kind() == null ? UNKNOWN : port.kind() == NodeKind.SWITCH ? "switches" : "adapters";
            states.append((port.state() == null ? UNKNOWN : port.state().label()) + BETWEEN_CELLS + kind);
        }
        return states;
    }

    private static String span(boolean fromSwitch, boolean toSwitch) {
        return fromSwitch && toSwitch ? "two switches" : fromSwitch || toSwitch ? "switch and adapter" : "two adapters";
    }

    private static Summary counted(String title, StringColumn pairs, List<String> columns) {
        List<List<String>> rows = new ArrayList<>();
        Table counts = pairs.countByCategory();
        counts.sortOn("-" + counts.column(1).name(), counts.column(0).name()).forEach(row -> {
            String[] cells = row.getString(0).split(BETWEEN_CELLS, -1);
            rows.add(List.of(cells[0], cells[1], Integer.toString(row.getInt(1))));
        });
        return new Summary(title, columns, rows);
    }

    /** One counter over all ports. */
    private static final class Spread {
        long aboveZero;
        long highest;

        @Nullable
        PortRow worst;
    }

    private static Summary errors(List<PortRow> ports) {
        Map<Counter, Spread> spreads = new EnumMap<>(Counter.class);
        for (PortRow port : ports) {
            for (Reading reading : port.errorCounters()) {
                Spread spread = spreads.computeIfAbsent(reading.counter(), counter -> new Spread());
                spread.aboveZero += reading.value() == 0 ? 0 : 1;
                if (Long.compareUnsigned(reading.value(), spread.highest) > 0) {
                    spread.highest = reading.value();
                    spread.worst = port;
                }
            }
        }
        return new Summary(
                "Error counters",
                List.of("Counter", "Ports above zero", "Highest reading", "Highest at"),
                spreads.entrySet().stream()
                        .map(entry -> errorRow(entry.getKey(), entry.getValue()))
                        .toList());
    }

    private static List<String> errorRow(Counter counter, Spread spread) {
        PortRow worst = spread.worst;
        if (worst == null) {
            return List.of(counter.label(), "0", "0", "");
        }
        return List.of(
                counter.label(),
                Long.toString(spread.aboveZero),
                (reading(worst, counter).saturated() ? "at least " : "") + Long.toUnsignedString(spread.highest),
                worst.node()
                        + (worst.device() == null ? "" : " " + worst.device())
                        + (worst.port() == null ? "" : " port " + worst.port()));
    }

    private static Reading reading(PortRow port, Counter counter) {
        return Objects.requireNonNull(port.counters().get(counter));
    }
}
