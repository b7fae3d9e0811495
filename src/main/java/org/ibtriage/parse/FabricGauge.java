package org.ibtriage.parse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ibtriage.input.Limit;
import org.ibtriage.input.Limits;
import org.ibtriage.observation.Event;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Section;
import org.ibtriage.parse.tool.PortSet;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Lid;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a fabric that is past the limits, before a model is built of it. Which names mean the same part is not known
 * yet, so each kind of name is counted by itself.
 */
final class FabricGauge {
    private final Limits limits;
    private final Set<String> hosts = new HashSet<>();
    private final PortSet<Guid> byGuid = new PortSet<>();
    private final PortSet<Lid> byLid = new PortSet<>();

    FabricGauge(Limits limits) {
        this.limits = limits;
    }

    void add(ParsedFile file) {
        for (Section section : file.sections()) {
            hosts.addAll(section.hosts());
            addHost(section.host());
            for (Observation observation : section.observations()) {
                partsIn(observation).forEach(this::add);
            }
        }
        limits.require(Limit.NODES, Math.max(byGuid.nodes(), hosts.size()), file.file());
        limits.require(Limit.PORTS, Math.max(byGuid.ports(), byLid.ports()), file.file());
    }

    private void add(Ref part) {
        addHost(part.host());
        if (part.guid() != null) {
            byGuid.add(part.guid(), part.port());
        } else if (part.port() != null && part.lid() != null) {
            byLid.add(part.lid(), part.port());
        }
    }

    private void addHost(@Nullable String host) {
        if (host != null) {
            hosts.add(host);
        }
    }

    private static List<Ref> partsIn(Observation observation) {
        if (observation instanceof Observation.PortSeen seen) {
            return seen.peer() == null ? List.of(seen.port()) : List.of(seen.port(), seen.peer());
        }
        if (observation instanceof Observation.NodeSeen seen) {
            return List.of(seen.node());
        }
        if (observation instanceof Observation.CountersRead read) {
            return List.of(read.port());
        }
        return observation instanceof Event event ? List.of(event.witness(), event.subject()) : List.of();
    }
}
