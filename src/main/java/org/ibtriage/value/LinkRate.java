package org.ibtriage.value;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Lanes and their speed, as far as a tool says.
 *
 * @param lanes a number of lanes, never a width code
 */
public record LinkRate(@Nullable Integer lanes, @Nullable Speed speed) {
    public static final LinkRate UNKNOWN = new LinkRate(null, null);

    public OptionalDouble gbps() {
        return lanes == null || speed == null ? OptionalDouble.empty() : OptionalDouble.of(lanes * speed.laneGbps());
    }

    /** Fills what this rate leaves unknown. */
    public LinkRate or(LinkRate other) {
        if (covers(other)) {
            return this;
        }
        return UNKNOWN.covers(this)
                ? other
                : new LinkRate(lanes == null ? other.lanes : lanes, speed == null ? other.speed : speed);
    }

    /** Whether this rate knows all that the other knows. */
    public boolean covers(LinkRate other) {
        return (lanes != null || other.lanes == null) && (speed != null || other.speed == null);
    }

    @Override
    public String toString() {
        return ((lanes == null ? "" : lanes + "X ") + (speed == null ? "" : speed.name())).strip();
    }
}
