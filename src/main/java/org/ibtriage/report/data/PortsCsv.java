package org.ibtriage.report.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;
import tech.tablesaw.io.csv.CsvWriteOptions;

/** ports.csv. */
public final class PortsCsv {
    /** Bounds the memory that a large fabric needs. */
    private static final int ROWS_PER_TABLE = 10_000;

    private static final List<CsvColumn<PortRow>> COLUMNS = columns();

    private PortsCsv() {}

    public static void write(List<PortRow> all, OutputStream out) throws IOException {
        String header = Stream.concat(
                        COLUMNS.stream().map(CsvColumn::name),
                        Stream.of(Counter.values()).map(Counter::label))
                .collect(Collectors.joining(",", "", "\n"));
        out.write(header.getBytes(UTF_8));
        List<PortRow> ports = all.stream().filter(port -> !port.vanished()).toList();
        for (int first = 0; first < ports.size(); first += ROWS_PER_TABLE) {
            StringWriter rows = new StringWriter();
            table(ports.subList(first, Math.min(first + ROWS_PER_TABLE, ports.size())))
                    .write()
                    .csv(CsvWriteOptions.builder(rows)
                            .header(false)
                            .lineEnd("\n")
                            .build());
            out.write(rows.toString().getBytes(UTF_8));
        }
    }

    private static Table table(List<PortRow> ports) {
        Table table = Table.create("ports");
        COLUMNS.forEach(column -> table.addColumns(
                StringColumn.create(column.name(), ports.stream().map(column::cell))));
        for (Counter counter : Counter.values()) {
            table.addColumns(column(counter, ports));
        }
        return table;
    }

    /** Counters are unsigned, and Tablesaw's numbers hold only the lower half of their range. */
    private static Column<?> column(Counter counter, List<PortRow> ports) {
        LongColumn numbers = LongColumn.create(counter.label());
        for (PortRow port : ports) {
            Reading reading = port.counters().get(counter);
            if (reading == null) {
                numbers.appendMissing();
            } else if (reading.value() >= 0) {
                numbers.append(reading.value());
            } else {
                return StringColumn.create(
                        counter.label(),
                        ports.stream().map(row -> unsigned(row.counters().get(counter))));
            }
        }
        return numbers;
    }

    private static List<CsvColumn<PortRow>> columns() {
        return List.of(
                new CsvColumn<>("node", PortRow::node),
                new CsvColumn<>("guid", PortRow::guid),
                new CsvColumn<>("port", PortRow::port),
                new CsvColumn<>("lid", PortRow::lid),
                new CsvColumn<>("device", PortRow::device),
                new CsvColumn<>(
                        "state",
                        port -> port.state() == null ? null : port.state().label()),
                new CsvColumn<>("width", port -> port.rate().lanes()),
                new CsvColumn<>("speed", port -> port.rate().speed()),
                new CsvColumn<>(
                        "link_layer",
                        port -> port.linkLayer() == null
                                ? null
                                : port.linkLayer().label()),
                new CsvColumn<>(
                        "peer_node",
                        port -> port.peer() == null ? null : port.peer().node()),
                new CsvColumn<>(
                        "peer_guid",
                        port -> port.peer() == null ? null : port.peer().guid()),
                new CsvColumn<>(
                        "peer_port",
                        port -> port.peer() == null ? null : port.peer().port()),
                new CsvColumn<>(
                        "peer_lid",
                        port -> port.peer() == null ? null : port.peer().lid()));
    }

    private static String unsigned(@Nullable Reading reading) {
        return reading == null ? "" : Long.toUnsignedString(reading.value());
    }
}
