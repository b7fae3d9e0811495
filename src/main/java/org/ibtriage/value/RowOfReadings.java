package org.ibtriage.value;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The readings of one line, in the order of their counters, in a third of the memory: a large fabric has millions. */
public final class RowOfReadings extends AbstractList<Reading> {
    private static final Counter[] COUNTERS = Counter.values();

    private final long[] values;
    private final long counters;
    private final long wide;
    private final Citation citation;

    private RowOfReadings(List<Reading> readings, long counters, long wide) {
        this.counters = counters;
        this.wide = wide;
        citation = readings.get(0).citation();
        values = new long[readings.size()];
        for (Reading reading : readings) {
            values[placeOf(reading.counter())] = reading.value();
        }
    }

    /** A plain copy unless all stand in one line and no counter comes twice. */
    public static List<Reading> packed(List<Reading> readings) {
        long counters = 0;
        long wide = 0;
        for (Reading reading : readings) {
            long bit = reading.counter().bit();
            if ((counters & bit) != 0
                    || !reading.citation().equals(readings.get(0).citation())) {
                return List.copyOf(readings);
            }
            counters |= bit;
            wide |= reading.wide() ? bit : 0;
        }
        return counters == 0 ? List.of() : new RowOfReadings(readings, counters, wide);
    }

    /** The first reading of that counter in any list. */
    public static @Nullable Reading find(List<Reading> readings, Counter counter) {
        if (readings instanceof RowOfReadings row) {
            return (row.counters & counter.bit()) == 0 ? null : row.reading(counter);
        }
        for (int i = 0; i < readings.size(); i++) {
            if (readings.get(i).counter() == counter) {
                return readings.get(i);
            }
        }
        return null;
    }

    @Override
    public Reading get(int index) {
        long later = counters;
        for (int i = Objects.checkIndex(index, values.length); i > 0; i--) {
            later &= later - 1;
        }
        return reading(COUNTERS[Long.numberOfTrailingZeros(later)]);
    }

    @Override
    public int size() {
        return values.length;
    }

    private Reading reading(Counter counter) {
        return new Reading(counter, values[placeOf(counter)], (wide & counter.bit()) != 0, citation);
    }

    private int placeOf(Counter counter) {
        return Long.bitCount(counters & (counter.bit() - 1));
    }
}
