package org.ibtriage.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ibtriage.model.event.Occurrence;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.job.JobFailure;
import org.ibtriage.model.time.TimeRange;
import org.ibtriage.observation.Event;
import org.ibtriage.value.Citation;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a rule saw.
 *
 * @param place where it is; for a failed transfer, the peer
 * @param witness who reported a failed transfer
 * @param times empty if unknown
 * @param weight how much it needs explaining; zero for what healthy fabrics show too
 * @param text one sentence
 * @param remark a sentence of background, shown once however many findings share it
 * @param condition the id of the condition that its signature or rule names, if that says more than its kind
 * @param event the first that names a condition, or else the first of all
 */
public record Finding(
        String rule,
        FindingKind sign,
        Part place,
        @Nullable Part witness,
        @Nullable JobFailure job,
        List<TimeRange> times,
        Span span,
        double weight,
        boolean critical,
        long count,
        String text,
        @Nullable String remark,
        List<Citation> evidence,
        @Nullable String condition,
        @Nullable Occurrence event) {
    public static final double NONE = 0;
    public static final double WEAK = 1;
    public static final double CLEAR = 3;
    public static final double STRONG = 5;
    private static final int MOST_CITED = 12;

    /** When the thing can have had effects. */
    public enum Span {
        AT_ITS_TIMES,
        FROM_THEN_ON,
        /** A condition that was read at some time and may be much older. */
        ANY_TIME
    }

    public boolean weighs() {
        return weight > 0;
    }

    public Finding weighing(double newWeight) {
        return with(copy -> copy.weight = newWeight);
    }

    public Finding critical(boolean isCritical) {
        return with(copy -> copy.critical = isCritical);
    }

    public Finding lasting(Span newSpan) {
        return with(copy -> copy.span = newSpan);
    }

    public Finding counting(long newCount) {
        return with(copy -> copy.count = newCount);
    }

    public Finding seenBy(@Nullable Part newWitness) {
        return with(copy -> copy.witness = newWitness);
    }

    public Finding remarking(@Nullable String newRemark) {
        return with(copy -> copy.remark = newRemark);
    }

    public Finding at(Stream<TimeRange> more) {
        return only(inOrder(times, more.toList()));
    }

    /** Replaces the times. */
    public Finding only(List<TimeRange> newTimes) {
        return with(copy -> copy.times = newTimes);
    }

    public Finding citing(Stream<Citation> more) {
        return with(copy -> copy.evidence = chosen(evidence, more.toList()));
    }

    /** Makes it a symptom of a job in whose own logs it does not stand. */
    public Finding hitting(JobFailure newJob) {
        return with(copy -> copy.job = newJob);
    }

    public Finding naming(String newCondition) {
        return with(copy -> copy.condition = newCondition);
    }

    /** Takes lines, times, count, job and condition from the events. */
    public Finding from(List<Occurrence> events) {
        Optional<Occurrence> telling = events.stream()
                .filter(each -> each.field(Event.Field.CONDITION).isPresent())
                .findFirst()
                .or(() -> events.stream().findFirst());
        Optional<String> named = telling.flatMap(each -> each.field(Event.Field.CONDITION));
        JobFailure ofEvents = null;
        List<TimeRange> when = new ArrayList<>();
        List<Citation> lines = new ArrayList<>();
        for (Occurrence each : events) {
            ofEvents = ofEvents == null ? each.job() : ofEvents;
            if (each.time() != null) {
                when.add(each.time());
            }
            lines.add(each.citation());
        }
        if (!events.isEmpty()) {
            lines.add(events.get(events.size() - 1).event().lastCitation());
        }
        Copy copy = new Copy(this);
        copy.job = ofEvents == null ? job : ofEvents;
        copy.times = inOrder(times, when);
        copy.count = Rule.total(events);
        copy.evidence = chosen(evidence, lines);
        copy.condition = named.orElse(condition);
        copy.event = telling.orElse(event);
        return copy.finding();
    }

    private Finding with(Consumer<Copy> change) {
        Copy copy = new Copy(this);
        change.accept(copy);
        return copy.finding();
    }

    /** What a rule may change after it has made a finding. */
    private static final class Copy {
        private final Finding original;
        private @Nullable Part witness;
        private @Nullable JobFailure job;
        private List<TimeRange> times;
        private Span span;
        private double weight;
        private boolean critical;
        private long count;
        private @Nullable String remark;
        private List<Citation> evidence;
        private @Nullable String condition;
        private @Nullable Occurrence event;

        Copy(Finding original) {
            this.original = original;
            witness = original.witness;
            job = original.job;
            times = original.times;
            span = original.span;
            weight = original.weight;
            critical = original.critical;
            count = original.count;
            remark = original.remark;
            evidence = original.evidence;
            condition = original.condition;
            event = original.event;
        }

        Finding finding() {
            return new Finding(
                    original.rule,
                    original.sign,
                    original.place,
                    witness,
                    job,
                    times,
                    span,
                    weight,
                    critical,
                    count,
                    original.text,
                    remark,
                    evidence,
                    condition,
                    event);
        }
    }

    private static List<TimeRange> inOrder(List<TimeRange> known, List<TimeRange> more) {
        List<TimeRange> all = union(known, more);
        all.sort(Comparator.comparing(TimeRange::from));
        return List.copyOf(all);
    }

    /** Of very many lines, the first ones and the last are kept. */
    private static List<Citation> chosen(List<Citation> known, List<Citation> more) {
        List<Citation> all = union(known, more);
        if (all.size() > MOST_CITED) {
            all.subList(MOST_CITED - 1, all.size() - 1).clear();
        }
        return List.copyOf(all);
    }

    private static <T> List<T> union(List<T> known, List<T> more) {
        Set<T> all = new LinkedHashSet<>(known);
        all.addAll(more);
        return new ArrayList<>(all);
    }
}
