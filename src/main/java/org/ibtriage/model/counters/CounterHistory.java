package org.ibtriage.model.counters;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.model.PriorAudits;
import org.ibtriage.model.WhileBuilding;
import org.ibtriage.model.time.Source;
import org.ibtriage.model.time.TimeRange;
import org.ibtriage.observation.Monitoring;
import org.ibtriage.observation.Observation;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/** Every reading of one port's counters. */
public final class CounterHistory {
    private static final Counter[] COUNTERS = Counter.values();
    private static final Duration BRIEF = Duration.ofSeconds(5);

    /** The newest readings of one tool, and when it took the newest of them. */
    public record Snapshot(String format, @Nullable TimeRange time, Map<Counter, Reading> readings) {}

    /**
     * How a counter moved between its first and last sample. A full counter's rise is a lower bound.
     *
     * @param reset the counter fell at some point, so it was cleared or its device restarted
     * @param span the samples between which it rose, or all of them if it did not
     */
    public record Trend(
            long rise,
            boolean reset,
            boolean saturated,
            @Nullable Duration interval,
            @Nullable TimeRange span,
            List<Citation> citations) {

        /** Whether the readings are too close together to give a rate, as ibdiagnet's are unless it is told to pause. */
        public boolean isBrief() {
            return interval != null && interval.compareTo(BRIEF) < 0;
        }
    }

    private final List<CounterSample> samples = new ArrayList<>(2);
    private final List<Observation.CountersRose> increases = new ArrayList<>(0);

    private PriorAudits.@Nullable Baseline baseline;
    /** A bit for each counter that was ever above zero. Few are, so most questions are answered from this alone. */
    private long aboveZero;
    /** A bit for each counter that has a sample. */
    private long sampled;

    private boolean monitored;

    /** Adds the last audit's sample, which counts in every trend and is never the latest reading. */
    @WhileBuilding
    public void follow(PriorAudits.Baseline earlier) {
        baseline = earlier;
    }

    @WhileBuilding
    public void add(Source source, List<Reading> readings) {
        monitored |= Monitoring.wrote(source.format());
        for (Reading reading : readings) {
            note(reading);
            sampled |= reading.counter().bit();
        }
        int last = samples.size() - 1;
        if (last >= 0
                && samples.get(last).source().equals(source)
                && readings.stream().allMatch(reading -> samples.get(last).of(reading.counter()) == null)) {
            samples.set(
                    last,
                    new CounterSample(
                            source,
                            Stream.concat(samples.get(last).readings().stream(), readings.stream())
                                    .toList(),
                            null));
        } else {
            samples.add(new CounterSample(source, readings, null));
        }
    }

    /** To be called after the source's own readings were added. */
    @WhileBuilding
    public void swept(Source source, CounterSample.Zeros zeros) {
        sampled |= zeros.counters();
        int last = samples.size() - 1;
        boolean printed = last >= 0 && samples.get(last).source().equals(source);
        if (printed && zeros.equals(samples.get(last).zeros())) {
            return;
        }
        samples.add(new CounterSample(source, printed ? samples.remove(last).readings() : List.of(), zeros));
    }

    @WhileBuilding
    public void add(Observation.CountersRose rose) {
        rose.increases().forEach(this::note);
        increases.add(rose);
    }

    private void note(Reading reading) {
        aboveZero |= reading.value() == 0 ? 0 : reading.counter().bit();
    }

    /** The {@linkplain Counter#bit bits} of the counters that were read. */
    public long read() {
        return sampled;
    }

    /** The bits of the counters that were ever above zero. */
    public long counted() {
        return aboveZero;
    }

    public boolean wasRead(Counter counter) {
        return (sampled & counter.bit()) != 0;
    }

    /** Whether the counter was zero whenever it was read, or was never read. */
    public boolean neverCounted(Counter counter) {
        return (aboveZero & counter.bit()) == 0;
    }

    public boolean isEmpty() {
        return samples.isEmpty() && increases.isEmpty();
    }

    /** Whether the counters that show a damaged link were read. */
    public boolean errorsRead() {
        return wasRead(Counter.SYMBOL_ERRORS) && wasRead(Counter.LINK_DOWNED);
    }

    /** The latest reading, or the latest wide one where the narrow form has run out. */
    public Optional<Reading> latest(Counter counter) {
        return Optional.ofNullable(latestReading(counter));
    }

    private @Nullable Reading latestReading(Counter counter) {
        if (!wasRead(counter)) {
            return null;
        }
        // One sample, or the collector's two sweeps, is what nearly every port has.
        if (samples.size() == 1) {
            return samples.get(0).of(counter);
        }
        if (samples.size() == 2) {
            Reading one = samples.get(0).of(counter);
            Reading other = samples.get(1).of(counter);
            if (one == null || other == null || (one.wide() == other.wide() && areNewerAndOlder())) {
                return one == null ? other : one;
            }
        }
        return latestPoint(counter).map(CounterPoint::reading).orElse(null);
    }

    private boolean areNewerAndOlder() {
        Source older = samples.get(1).source();
        return older.span().isPresent() && samples.get(0).source().start().isAfter(older.start());
    }

    /** The latest reading of every counter that has one. */
    public Map<Counter, Reading> latest() {
        if (samples.size() == 1 || firstSampleStands()) {
            return samples.get(0).byCounter();
        }
        Map<Counter, Reading> all = new EnumMap<>(Counter.class);
        for (Counter counter : COUNTERS) {
            Reading reading = latestReading(counter);
            if (reading != null) {
                all.put(counter, reading);
            }
        }
        return all;
    }

    private boolean firstSampleStands() {
        return samples.size() == 2 && areNewerAndOlder() && samples.get(0).supersedes(samples.get(1));
    }

    /** The latest value, less any errors that the last audit had counted already; zero if the counter was not read. */
    public long value(Counter counter) {
        if (neverCounted(counter)) {
            return 0;
        }
        return sinceAudit(counter)
                .filter(trend -> !trend.saturated && counter.group() != Counter.Group.TRAFFIC)
                .map(Trend::rise)
                .orElseGet(() -> total(counter));
    }

    /** The latest value as it stands; zero if the counter was not read. */
    public long total(Counter counter) {
        Reading latest = neverCounted(counter) ? null : latestReading(counter);
        return latest == null ? 0 : latest.value();
    }

    /** Whether an earlier audit read these counters. */
    public boolean followsAudit() {
        return baseline != null;
    }

    /** What to compare the next audit with. The same tools give the same choice each time: a sweep, if there is one. */
    public Optional<Snapshot> snapshot() {
        return samples.stream()
                .min(Comparator.comparing((CounterSample sample) -> sample.zeros() == null)
                        .thenComparing(sample -> sample.of(Counter.SYMBOL_ERRORS) == null)
                        .thenComparing(sample -> sample.source().format()))
                .map(sample -> sample.source().format())
                .map(format -> {
                    Map<Counter, Reading> readings = new EnumMap<>(Counter.class);
                    TimeRange time = null;
                    for (Counter counter : Counter.values()) {
                        CounterPoint point = newest(counter, format).orElse(null);
                        if (point != null) {
                            readings.put(counter, point.reading());
                            time = time == null ? point.source().span().orElse(null) : time;
                        }
                    }
                    return new Snapshot(format, time, readings);
                });
    }

    /** A counter that fell was cleared, and has counted its present value since. */
    public static long rise(long before, long now, boolean restarted) {
        return now < before || (restarted && now != before) ? now : now - before;
    }

    private Optional<Trend> sinceAudit(Counter counter) {
        PriorAudits.Baseline earlier = baseline;
        Long before = earlier == null ? null : earlier.counts().get(counter);
        if (earlier == null || before == null) {
            return Optional.empty();
        }
        return newest(counter, earlier.format()).map(point -> {
            long now = point.reading().value();
            long rise = rise(before, now, earlier.restarted());
            TimeRange span = earlier.time()
                    .through(point.source().span().orElse(earlier.now()))
                    .on(TimeRange.Basis.SAMPLES);
            return new Trend(
                    rise,
                    rise != now - before,
                    point.reading().saturated(),
                    span.length(),
                    span,
                    List.of(earlier.citation(), point.reading().citation()));
        });
    }

    /** From that tool if it read the counter, since narrow and wide counters are cleared separately. */
    private Optional<CounterPoint> newest(Counter counter, String format) {
        List<CounterPoint> all = points(counter);
        List<CounterPoint> own = new ArrayList<>(all);
        own.removeIf(point -> !point.source().format().equals(format));
        return CounterPoint.latest(own.isEmpty() ? all : own, counter);
    }

    /** Whether none of these counters was ever above zero. */
    public boolean neverCounted(List<Counter> counters) {
        for (int i = 0; i < counters.size(); i++) {
            if (!neverCounted(counters.get(i))) {
                return false;
            }
        }
        return true;
    }

    public Optional<TimeRange> readAt(Counter counter) {
        return latestPoint(counter).flatMap(point -> point.source().span());
    }

    private Optional<CounterPoint> latestPoint(Counter counter) {
        return CounterPoint.latest(points(counter), counter);
    }

    /** Since the last audit if there was one, and otherwise within the input. */
    public Optional<Trend> trend(Counter counter) {
        Optional<Trend> own = trendWithinInput(counter);
        return sinceAudit(counter)
                .filter(longer -> longer.rise >= own.map(Trend::rise).orElse(0L))
                .or(() -> own);
    }

    /** Empty with fewer than two samples from one tool: narrow and wide counters are cleared separately. */
    public Optional<Trend> trendWithinInput(Counter counter) {
        if (samples.size() < 2 && increases.isEmpty()) {
            return Optional.empty();
        }
        List<CounterPoint> all = points(counter);
        if (increases.isEmpty()
                && all.size() == 2
                && all.get(0).reading().wide() == all.get(1).reading().wide()
                && all.get(0).source().format().equals(all.get(1).source().format())) {
            return Optional.of(CounterPoint.trendOf(all));
        }
        Stream<Trend> measured = all.stream()
                .collect(Collectors.groupingBy(
                        point -> point.source().format()
                                + (counter.group() == Counter.Group.TRAFFIC
                                        && point.reading().wide()),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .filter(points -> points.size() > 1)
                .map(CounterPoint::trendOf);
        Stream<Trend> reported = increases.stream()
                .flatMap(rose -> rose.increases().stream()
                        .filter(rise -> rise.counter() == counter)
                        .map(rise -> new Trend(
                                rise.value(), false, false, rose.interval(), null, List.of(rise.citation()))));
        return Stream.concat(measured, reported)
                .max(Comparator.comparingLong(Trend::rise)
                        .thenComparing(trend -> Objects.requireNonNullElse(trend.interval, Duration.ZERO)));
    }

    public long rise(Counter counter) {
        return neverCounted(counter) ? 0 : trend(counter).map(Trend::rise).orElse(0L);
    }

    /** Gives what the site's monitoring stored of the counter, if that is more than one sample. */
    public Optional<StoredCourse> stored(Counter counter) {
        return monitored && wasRead(counter) ? StoredCourse.among(points(counter)) : Optional.empty();
    }

    /** The dated readings of the tool that took the most, oldest first. */
    public SortedMap<Instant, Long> series(Counter counter) {
        Map<String, SortedMap<Instant, Long>> byTool = new TreeMap<>();
        CounterPoint.oldestFirst(points(counter)).stream()
                .filter(point -> point.source().span().isPresent())
                .forEach(point -> byTool.computeIfAbsent(point.source().format(), format -> new TreeMap<>())
                        .put(point.time(), point.reading().value()));
        return byTool.values().stream().max(Comparator.comparingInt(Map::size)).orElseGet(TreeMap::new);
    }

    private List<CounterPoint> points(Counter counter) {
        List<CounterPoint> points = new ArrayList<>(samples.size());
        for (CounterSample sample : samples) {
            Reading reading = sample.of(counter);
            if (reading != null) {
                points.add(new CounterPoint(reading, sample.source()));
            }
        }
        return points;
    }
}
