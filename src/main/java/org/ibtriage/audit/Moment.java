package org.ibtriage.audit;

import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.value.Guid;

/**
 * One audit beside all that came before it.
 *
 * @param before does not yet hold this audit
 */
record Moment(Entry entry, Map<PortId, Wear> wear, Memory before) {

    Hardware hardware() {
        return entry.hardware();
    }

    Instant time() {
        return entry.collected();
    }

    Stream<Wear> wearOf(Collection<PortId> ports) {
        return ports.stream().flatMap(port -> Stream.ofNullable(wear.get(port)));
    }

    Stream<PortRecord> recordsOf(Collection<PortId> ports) {
        return ports.stream().flatMap(port -> hardware().port(port).stream());
    }

    Stream<Counts> countsOf(Collection<PortId> ports) {
        return recordsOf(ports).flatMap(port -> Stream.ofNullable(port.counts()));
    }

    Optional<Device> device(Guid guid) {
        return hardware().device(guid).or(() -> before.device(guid));
    }

    /** The GUID under which the history knows the end's device. */
    Optional<Guid> idOf(Suspect.End end) {
        return Optional.ofNullable(end.guid()).map(guid -> before.known(guid).orElse(guid));
    }

    /** Both ends of each link that the problem names, or named before it went missing. */
    Set<PortId> portsOf(Problem problem) {
        Set<PortId> ports = new TreeSet<>();
        for (Suspect.End end : problem.ends()) {
            Integer number = end.port();
            idOf(end).filter(guid -> number != null).ifPresent(guid -> {
                PortId port = new PortId(guid, Objects.requireNonNull(number));
                ports.add(port);
                hardware()
                        .port(port)
                        .map(PortRecord::peer)
                        .or(() -> Optional.ofNullable(before.past(port).peer()))
                        .ifPresent(ports::add);
            });
        }
        return ports;
    }

    /** Both ends of whatever links these ports have now. */
    Set<PortId> linksAt(Set<PortId> ports) {
        return recordsOf(ports)
                .filter(port -> port.peer() != null
                        || (!Boolean.FALSE.equals(port.up())
                                && !hardware().lists(port.id().node())))
                .flatMap(PortRecord::ends)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    String label(PortId port) {
        return device(port.node())
                .map(device -> device.label(port.number()))
                .orElse(port.node() + " port " + port.number());
    }
}
