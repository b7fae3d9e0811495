package org.ibtriage.report.data;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/** ports.csv. */
public final class PortsCsv {
    private PortsCsv() {}

    public static void write(List<PortRow> all, OutputStream out) throws IOException {
        List<CsvColumn<PortRow>> columns = new ArrayList<>(columns());
        for (Counter counter : Counter.values()) {
            columns.add(new CsvColumn<>(
                    counter.label(), port -> unsigned(port.counters().get(counter))));
        }
        CsvFile.write(columns, all.stream().filter(port -> !port.vanished()).toList(), out);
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

    private static @Nullable Object unsigned(@Nullable Reading reading) {
        if (reading == null) {
            return null;
        }
        return reading.value() < 0 ? Long.toUnsignedString(reading.value()) : Long.valueOf(reading.value());
    }
}
