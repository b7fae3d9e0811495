package org.ibtriage.report.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.io.csv.CsvWriteOptions;

/** ports.csv. Every column is text, because Tablesaw's numbers do not hold all 64-bit values. */
public final class PortsCsv {
    /** Bounds the memory that a large fabric needs. */
    private static final int ROWS_PER_TABLE = 10_000;

    private static final List<CsvColumn<PortRow>> COLUMNS = columns();

    private PortsCsv() {}

    public static void write(List<PortRow> all, OutputStream out) throws IOException {
        String header = COLUMNS.stream().map(CsvColumn::name).collect(Collectors.joining(",", "", "\n"));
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
        return table;
    }

    private static List<CsvColumn<PortRow>> columns() {
        List<CsvColumn<PortRow>> columns = new ArrayList<>(List.of(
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
                        port -> port.peer() == null ? null : port.peer().lid())));
        for (Counter counter : Counter.values()) {
            columns.add(new CsvColumn<>(
                    counter.label(), port -> unsigned(port.counters().get(counter))));
        }
        return List.copyOf(columns);
    }

    private static @Nullable Number unsigned(@Nullable Reading reading) {
        if (reading == null) {
            return null;
        }
        return reading.value() < 0
                ? new BigInteger(Long.toUnsignedString(reading.value()))
                : Long.valueOf(reading.value());
    }
}
