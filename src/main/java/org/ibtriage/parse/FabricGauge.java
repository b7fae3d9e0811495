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
import org.jspecify.annotations.Nullable;

/**
 * Refuses a fabric that is past the limits, before a model is built of it. Which names mean the same part is not known
 * yet, so each kind of name is counted by itself.
 */
final class FabricGauge {
    private record Port(Object node, int number) {}

    private final Limits limits;
    private final Set<Object> guids = new HashSet<>();
    private final Set<String> hosts = new HashSet<>();
    private final Set<Port> portsByGuid = new HashSet<>();
    private final Set<Port> portsByLid = new HashSet<>();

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
        limits.require(Limit.NODES, Math.max(guids.size(), hosts.size()), file.file());
        limits.require(Limit.PORTS, Math.max(portsByGuid.size(), portsByLid.size()), file.file());
    }

    private void add(Ref part) {
        addHost(part.host());
        if (part.guid() != null) {
            guids.add(part.guid());
        }
        if (part.port() != null && part.guid() != null) {
            portsByGuid.add(new Port(part.guid(), part.port()));
        } else if (part.port() != null && part.lid() != null) {
            portsByLid.add(new Port(part.lid(), part.port()));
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
