package org.ibtriage.parse.tool.prometheus;

import java.util.Arrays;
import org.ibtriage.config.Metric;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/**
 * The samples of one metric of one port, oldest first, in little memory. Of equal values in a row only the first and
 * the last are kept, so every change stays dated to its step.
 */
public final class Series {
    /** Beyond so many points, small rises are joined. Traffic and waits rise at every step, and keep fewer. */
    private static final int MOST_POINTS = 256;

    private static final int MOST_BUSY_POINTS = 16;
    private static final int BYTES_IN_A_WORD = 4;

    /** Words a sample's evidence, from its row if it has one. */
    public interface Quoter {
        Citation quote(@Nullable Citation row, long millis, long value);
    }

    final Metric metric;
    final Target target;
    final Quoter quoter;
    private long[] times = new long[2];
    private long[] values = new long[2];
    private @Nullable Citation[] rows = new Citation[2];
    private int size;

    Series(Metric metric, Target target, Quoter quoter) {
        this.metric = metric;
        this.target = target;
        this.quoter = quoter;
    }

    /** Adds a sample. A negative value is none, and leaves a gap. */
    public void add(long millis, long value, @Nullable Citation row) {
        if (value < 0) {
            return;
        }
        if (size >= 2 && values[size - 1] == value && values[size - 2] == value && isInOrder(millis)) {
            size--;
        } else if (size == times.length) {
            makeRoom();
        }
        times[size] = millis;
        values[size] = value;
        rows[size++] = row;
    }

    /** A table may be sorted newest first. */
    private boolean isInOrder(long millis) {
        return (millis > times[size - 1]) == (times[size - 1] > times[size - 2]);
    }

    private void makeRoom() {
        Counter counter = metric.counter();
        boolean busy = counter != null && counter.risesWithLoad();
        if (counter != null && size >= (busy ? MOST_BUSY_POINTS : MOST_POINTS)) {
            joinSmallRises();
        }
        if (4 * size > 3 * times.length) {
            times = Arrays.copyOf(times, 2 * times.length);
            values = Arrays.copyOf(values, times.length);
            rows = Arrays.copyOf(rows, times.length);
        }
    }

    /** Falls and bursts keep both their samples. */
    private void joinSmallRises() {
        double sum = 0;
        for (int i = 1; i < size; i++) {
            sum += Math.max(0, values[i] - values[i - 1]);
        }
        double small = Math.max(1, 4 * sum / size);
        int kept = 1;
        for (int i = 1; i < size; i++) {
            boolean within = i < size - 1
                    && values[kept - 1] <= values[i]
                    && values[i] <= values[i + 1]
                    && values[i + 1] - values[kept - 1] <= small;
            if (!within) {
                move(i, kept++);
            }
        }
        size = kept;
    }

    /** Puts the samples in order, and takes out those of an exporter that wrote zeros while it could not read. */
    void close() {
        if (size > 1 && times[0] > times[size - 1]) {
            long[] oldTimes = times.clone();
            long[] oldValues = values.clone();
            @Nullable Citation[] oldRows = rows.clone();
            for (int i = 0; i < size; i++) {
                times[i] = oldTimes[size - 1 - i];
                values[i] = oldValues[size - 1 - i];
                rows[i] = oldRows[size - 1 - i];
            }
        }
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (metric.counter() == null || kept == 0 || values[i] != 0 || !comesBackTo(values[kept - 1], i)) {
                move(i, kept++);
            }
        }
        size = kept;
    }

    /** A counter that was really cleared does not leap back to about where it stood. */
    private boolean comesBackTo(long before, int zero) {
        int next = zero;
        while (before > 1 && next < size && values[next] == 0) {
            next++;
        }
        return before > 1 && next < size && values[next] >= before && values[next] - before < before;
    }

    private void move(int from, int to) {
        times[to] = times[from];
        values[to] = values[from];
        rows[to] = rows[from];
    }

    int size() {
        return size;
    }

    long time(int index) {
        return times[index];
    }

    long value(int index) {
        return values[index];
    }

    Citation citation(int index) {
        // Most series never leave zero. One quotation serves all their samples.
        if (rows[index] == null && size <= 2 && values[0] == 0 && values[size - 1] == 0) {
            rows[0] = rows[size - 1] = quoter.quote(null, times[index], 0);
        }
        return quoter.quote(rows[index], times[index], values[index]);
    }

    Reading reading(int index, Counter counter) {
        long value = metric.kind() == Metric.Kind.COUNTER ? values[index] : values[index] / BYTES_IN_A_WORD;
        boolean wide = metric.wide()
                || value > counter.ceiling()
                || (counter.group() == Counter.Group.TRAFFIC && value != counter.ceiling());
        return new Reading(counter, value, wide, citation(index));
    }

    /** Reads a value as Prometheus writes it. NaN, the infinities and the all-ones of a missing counter give -1. */
    public static long valueOf(String text) {
        try {
            double value = Double.parseDouble(text);
            return value >= 0 && value < Long.MAX_VALUE ? Math.round(value) : -1;
        } catch (NumberFormatException notANumber) {
            return -1;
        }
    }
}
