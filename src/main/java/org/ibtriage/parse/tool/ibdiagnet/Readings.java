package org.ibtriage.parse.tool.ibdiagnet;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ibtriage.parse.tool.CounterNames;
import org.ibtriage.parse.tool.Figures;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;

/** The counters of one port. ibdiagnet prints many of them twice, narrow and wide; the one that says more is kept. */
final class Readings {
    private static final long WRAP = 1L << 32;
    private static final long NEAR_WRAP = 1L << 24;
    /** Ten million errors a second for half a year. */
    private static final long MOST_ERRORS = 1L << 47;

    private final Map<Counter, Reading> byCounter = new EnumMap<>(Counter.class);

    static Optional<Reading> of(String name, String value, Citation citation) {
        return CounterNames.find(name).flatMap(counter -> of(counter, CounterNames.isWide(name), value, citation));
    }

    static Optional<Reading> of(Counter counter, boolean wide, String value, Citation citation) {
        return Figures.count(value)
                .filter(count -> counter.risesWithLoad() || !isUnderflow(count))
                .map(count -> new Reading(counter, count, wide || count > counter.ceiling(), citation));
    }

    /**
     * Whether the text is a number below zero, which ibdiagnet prints without its sign, just below a power of two. A
     * counter that was cleared between two samples gives one.
     */
    static boolean isUnderflow(String difference) {
        return Figures.count(difference)
                .map(value -> value == WRAP - 1 || isUnderflow(value))
                .orElse(true);
    }

    /** As a total, all ones in 32 bits is a full counter. */
    private static boolean isUnderflow(long errors) {
        return errors > MOST_ERRORS || (errors > WRAP - NEAR_WRAP && errors < WRAP - 1);
    }

    /** A device without wide counters may show them as zero, so the larger value wins. */
    void add(Reading reading) {
        byCounter.merge(reading.counter(), reading, (old, next) -> {
            boolean better = next.value() > old.value() || (next.value() == old.value() && next.wide());
            return better ? next : old;
        });
    }

    List<Reading> list() {
        return List.copyOf(byCounter.values());
    }
}
