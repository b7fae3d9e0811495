package org.ibtriage.narrative.advice;

import java.util.List;
import java.util.Optional;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.rules.FindingKind;
import org.ibtriage.wording.Phrases;

/** Who loses the fabric while a part is worked on. */
final class CutOff {
    private CutOff() {}

    static String at(IncidentPlace place) {
        return own(place)
                + Placeholder.ALSO_CUT_OFF
                        .words(place)
                        .map(others -> " Pulling the switch's module also cuts off " + others + ".")
                        .orElse("");
    }

    private static String own(IncidentPlace place) {
        if (place.incident().shows(FindingKind.LINK_IS_DOWN) && !place.ends().isEmpty()) {
            return "The link is down already, so pulling its cable changes nothing.";
        }
        if (place.host().isPresent()) {
            return Phrases.opening(place.hostName()) + ". Wait until no job runs there.";
        }
        Optional<Port> end = place.switchEnd();
        if (end.isPresent()) {
            return end.filter(place.cluster().paths()::hasWayAround).isPresent()
                    ? "Nobody loses the fabric by this link: the two switches stay connected by other ways."
                    : "Perhaps hosts, since no other way around this link is known. Use a maintenance window.";
        }
        List<String> hosts = place.part().node().filter(Node::isSwitch).stream()
                .flatMap(node -> node.ports().stream())
                .flatMap(port -> port.cable().stream())
                .flatMap(far -> far.host().stream())
                .map(Host::label)
                .distinct()
                .toList();
        return hosts.isEmpty()
                ? "Not known from this input. Ask the administrator first."
                : "While the switch is off or restarts: " + Phrases.list(hosts)
                        + ", and whatever is routed through it.";
    }
}
