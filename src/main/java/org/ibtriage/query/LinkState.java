package org.ibtriage.query;

import java.util.List;
import org.ibtriage.model.fabric.Departure;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.report.data.Ids;
import org.ibtriage.value.Citation;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.PortState;
import org.jspecify.annotations.Nullable;

/**
 * The state of a port's link, from whichever end a tool listed.
 *
 * @param gone whether only an older topology has the link
 * @param source the line that shows it
 */
record LinkState(boolean gone, PortStatus status, @Nullable Citation source) {
    static LinkState of(Port port) {
        Departure departure = port.departure().orElse(null);
        Port stated = port;
        List<Citation> sightings = port.sightings();
        if (sightings.isEmpty()) {
            stated = port.cable().filter(far -> !far.sightings().isEmpty()).orElse(port);
            sightings = stated.sightings();
        }
        Citation source = departure != null ? departure.lastSeen() : sightings.isEmpty() ? null : sightings.get(0);
        return new LinkState(departure != null, stated.status().meaningful(), source);
    }

    String words() {
        if (gone) {
            return "gone since an older topology";
        }
        PortState state = status.state();
        return (state == null ? "state not read" : Ids.of(state))
                + (status.rate().equals(LinkRate.UNKNOWN) ? "" : ", " + status.rate());
    }
}
