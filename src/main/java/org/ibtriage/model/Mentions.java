package org.ibtriage.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.Ref;
import org.jspecify.annotations.Nullable;

/** What the tools' observations refer to, resolved with the strongest identifiers first. */
final class Mentions {
    /** An observation, with what it is about and, for a link, the far end. */
    record Placed(
            Observation observation,
            @Nullable Mention subject,
            @Nullable Mention peer) {}

    /** One reference in one source. */
    final class Mention {
        private final Ref ref;
        private final Source source;
        private @Nullable Part part;

        private Mention(Ref ref, Source source) {
            this.ref = ref;
            this.source = source;
        }

        Optional<Part> part() {
            return Optional.ofNullable(part);
        }

        /** Port data that does not say which port, as mlxlink's often does not, belongs to the only one or the first. */
        Optional<Port> port() {
            if (part != null && part.narrowed() instanceof Port port) {
                return Optional.of(port);
            }
            if (part instanceof Node node && node.isSwitch()) {
                return Optional.empty();
            }
            Ref first = ref.withPort(1).withHost(ref.host() == null ? source.section.host() : ref.host());
            if (resolve(first) instanceof Port port) {
                part = port;
                return Optional.of(port);
            }
            return Optional.empty();
        }

        private @Nullable Part resolve(Ref named) {
            return identities
                    .resolve(named, source, source.span().orElse(null), source.subnet)
                    .orElse(null);
        }
    }

    private final Identities identities;
    private final Map<Source, List<Placed>> bySource = new HashMap<>();

    Mentions(Identities identities, List<Source> sources) {
        this.identities = identities;
        Map<Integer, List<Mention>> byWeakness = new TreeMap<>();
        for (Source source : sources) {
            Map<Ref, Mention> vague = new HashMap<>();
            List<Placed> placed = new ArrayList<>();
            for (Observation observation : source.section.observations()) {
                Ref peer = observation instanceof Observation.PortSeen seen ? seen.peer() : null;
                placed.add(new Placed(
                        observation,
                        mention(subject(observation), source, vague, byWeakness),
                        mention(peer, source, vague, byWeakness)));
            }
            bySource.put(source, placed);
        }
        byWeakness.values().forEach(alike -> alike.forEach(mention -> mention.part = mention.resolve(mention.ref)));
    }

    List<Placed> in(Source source) {
        return bySource.getOrDefault(source, List.of());
    }

    /** A vague reference is resolved once in its source, or each repeat would found another node. */
    private @Nullable Mention mention(
            @Nullable Ref ref, Source source, Map<Ref, Mention> vague, Map<Integer, List<Mention>> byWeakness) {
        if (ref == null) {
            return null;
        }
        Mention mention = new Mention(ref, source);
        boolean exact = ref.port() != null && (ref.guid() != null || ref.portGuid() != null);
        Mention earlier = exact ? null : vague.putIfAbsent(ref, mention);
        if (earlier != null) {
            return earlier;
        }
        byWeakness
                .computeIfAbsent(Identities.weakness(ref), key -> new ArrayList<>())
                .add(mention);
        return mention;
    }

    private static @Nullable Ref subject(Observation observation) {
        if (observation instanceof Observation.PortSeen seen) {
            return seen.port();
        } else if (observation instanceof Observation.NodeSeen seen) {
            return seen.node();
        } else if (observation instanceof Observation.CountersRead read) {
            return read.port();
        } else if (observation instanceof Observation.CountersRose rose) {
            return rose.port();
        } else if (observation instanceof Observation.BitErrorRate rate) {
            return rate.port();
        } else if (observation instanceof Observation.CableSeen cable) {
            return cable.port();
        } else if (observation instanceof Observation.PcieLinkSeen link) {
            return link.adapter();
        } else if (observation instanceof Observation.SubnetManagerSeen manager) {
            return manager.port();
        } else if (observation instanceof Observation.RoutesListed routes) {
            return routes.node();
        } else if (observation instanceof Observation.TopologyListed listed) {
            return listed.origin();
        }
        return observation instanceof Observation.SameThing same ? same.names() : null;
    }
}
