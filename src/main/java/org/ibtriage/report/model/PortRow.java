package org.ibtriage.report.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Lid;
import org.ibtriage.value.LinkLayer;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.NodeKind;
import org.ibtriage.value.PortState;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/**
 * One port in the newest picture of the fabric. The rows also are the graph from which the map is drawn.
 *
 * @param node the name of the host or switch
 * @param nodeId the same for all ports of one switch or adapter, and different between them
 * @param level 0 for an adapter, 1 for a switch with hosts, 2 for the switches above, and so on
 * @param vanished true if only an older topology has the node; such rows are for the map, not for ports.csv
 * @param counters the latest, widest reading of each
 */
public record PortRow(
        String node,
        int nodeId,
        @Nullable NodeKind kind,
        int level,
        boolean vanished,
        @Nullable Guid guid,
        @Nullable Guid portGuid,
        @Nullable Integer port,
        @Nullable Lid lid,
        @Nullable String device,
        @Nullable PortState state,
        LinkRate rate,
        @Nullable LinkLayer linkLayer,
        @Nullable Peer peer,
        Map<Counter, Reading> counters) {

    public record Peer(
            String node,
            int nodeId,
            @Nullable Guid guid,
            @Nullable Integer port,
            @Nullable Lid lid) {}

    /** All readings but those of traffic, in the order of their counters. */
    public List<Reading> errorCounters() {
        List<Reading> errors = new ArrayList<>(Counter.WITHOUT_TRAFFIC.size());
        for (Counter counter : Counter.WITHOUT_TRAFFIC) {
            Reading reading = counters.get(counter);
            if (reading != null) {
                errors.add(reading);
            }
        }
        return errors;
    }
}
