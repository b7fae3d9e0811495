package org.ibtriage.model;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ibtriage.observation.Observation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/** What one run of a tool said about a port's counters. */
record CounterSample(
        Source source, List<Reading> readings, @Nullable Zeros zeros) {
    /** The error counters that a sweep did not print were zero. All its ports share these readings. */
    static final class Zeros {
        private final Map<Counter, Reading> readings = new EnumMap<>(Counter.class);
        private long counters;

        Zeros(Observation.CountersSwept sweep) {
            for (Counter counter : Counter.values()) {
                if (counter.group() == Counter.Group.ERROR
                        && !sweep.suppressed().contains(counter)) {
                    readings.put(counter, new Reading(counter, 0, false, sweep.citation()));
                    counters |= CounterHistory.bit(counter);
                }
            }
        }

        long counters() {
            return counters;
        }
    }

    @Nullable
    Reading of(Counter counter) {
        for (int i = 0; i < readings.size(); i++) {
            if (readings.get(i).counter() == counter) {
                return readings.get(i);
            }
        }
        return zeros == null ? null : zeros.readings.get(counter);
    }
}
