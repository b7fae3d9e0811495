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
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;

/**
 * Summaries of the ports. Tablesaw groups and counts; GUIDs and counter values stay out of its arithmetic, which is in
 * doubles.
 */
public final class PortTables {
    private static final String UNKNOWN = "unknown";
    private static final String COUNT = "Count";
    private static final String KIND = "On";
    private static final String STATE = "State";
    private static final String RATE = "Rate";
    private static final String SPAN = "Between";
    private static final String COUNTS_LINK = "counts its link";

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
        Table table = table(ports);
        Table links = table.where(table.booleanColumn(COUNTS_LINK).isTrue());
        return Stream.of(
                        counted("Links by rate", links, RATE, SPAN, "Links"),
                        counted("Ports by state", table, STATE, KIND, "Ports"),
                        errors(ports))
                .filter(summary -> !summary.rows().isEmpty())
                .toList();
    }

    private record End(int nodeId, @Nullable Integer port) {}

    private static Table table(List<PortRow> ports) {
        BitSet switches = new BitSet();
        ports.stream().filter(port -> port.kind() == NodeKind.SWITCH).forEach(port -> switches.set(port.nodeId()));
        StringColumn kind = StringColumn.create(KIND);
        StringColumn state = StringColumn.create(STATE);
        StringColumn rate = StringColumn.create(RATE);
        StringColumn span = StringColumn.create(SPAN);
        BooleanColumn countsLink = BooleanColumn.create(COUNTS_LINK);
        Map<LinkRate, String> rates = new HashMap<>();
        Set<End> counted = new HashSet<>();
        for (PortRow port : ports) {
            PortRow.Peer peer = port.peer();
            kind.append(port.kind() == null ? UNKNOWN : port.kind() == NodeKind.SWITCH ? "switches" : "adapters");
            state.append(port.state() == null ? UNKNOWN : port.state().label());
            rate.append(rates.computeIfAbsent(
                    port.rate(), known -> known.toString().isEmpty() ? UNKNOWN : known.toString()));
            span.append(peer == null ? "" : span(switches.get(port.nodeId()), switches.get(peer.nodeId())));
            countsLink.append(peer != null
                    && port.state() != PortState.DOWN
                    && !counted.contains(new End(peer.nodeId(), peer.port()))
                    && counted.add(new End(port.nodeId(), port.port())));
        }
        return Table.create("ports", kind, state, rate, span, countsLink);
    }

    private static String span(boolean fromSwitch, boolean toSwitch) {
        return fromSwitch && toSwitch ? "two switches" : fromSwitch || toSwitch ? "switch and adapter" : "two adapters";
    }

    private static Summary counted(String title, Table table, String first, String second, String unit) {
        List<List<String>> rows = new ArrayList<>();
        if (!table.isEmpty()) {
            Table counts = table.selectColumns(first, second).countBy(first, second);
            counts.column(2).setName(COUNT);
            counts.sortOn("-" + COUNT, first, second)
                    .forEach(row -> rows.add(
                            List.of(row.getString(first), row.getString(second), Integer.toString(row.getInt(COUNT)))));
        }
        return new Summary(title, List.of(first, second, unit), rows);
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
