package org.ibtriage.query;

import java.util.LinkedHashSet;
import java.util.Set;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.HostGroup;
import org.ibtriage.model.fabric.Part;

/** Goes from a place to its parts, so that no part of a large fabric need be held against every place. */
final class Overlap {
    private Overlap() {}

    /** Gives the hosts, nodes and ports that hold the place or lie within it. */
    static Set<Part> with(Part place) {
        Set<Part> parts = new LinkedHashSet<>(place.ports());
        place.node().ifPresent(parts::add);
        place.host().ifPresent(parts::add);
        if (place instanceof Host host) {
            parts.addAll(host.adapters());
        } else if (place instanceof HostGroup group) {
            group.members().forEach(member -> parts.addAll(with(member)));
        }
        return parts;
    }
}
