package org.ibtriage.parse.log;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.ibtriage.observation.Event;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Section;
import org.ibtriage.parse.envelope.LogFormat;
import org.ibtriage.parse.signature.Signature;
import org.ibtriage.parse.signature.Statement;
import org.ibtriage.value.Citation;

/** The counted messages of one file. Past a cap, the signature with the most runs is coarsened, and no other. */
final class MessageCounts {
    /** One kind of follow-up error in a system log gets one in so many of the runs. */
    private static final int SHARE_OF_FALLOUT = 10;

    private static final int WORTH_ALL_CORES = 1000;

    private record Source(String signature, LogFormat log) {}

    private record Counted(Signature signature, Repeats.Run run) {}

    private final Map<Source, Repeats> bySource = new LinkedHashMap<>();
    private final int cap;
    private int size;

    MessageCounts(int cap) {
        this.cap = cap;
    }

    void add(Message message) {
        Repeats repeats = bySource.computeIfAbsent(
                new Source(message.signature.id(), message.log), source -> new Repeats(message.signature, message.log));
        for (Statement statement : Statement.of(message)) {
            size -= repeats.size();
            repeats.add(statement, message.count, message.first, message.last);
            if (repeats.size() > cap / SHARE_OF_FALLOUT && isChatter(message.signature, message.log)) {
                repeats.coarsen();
            }
            size += repeats.size();
            if (size > cap) {
                shrink();
            }
        }
    }

    /** It names no cause, and a busy cluster writes it all day, as with a slow file server. */
    static boolean isChatter(Signature signature, LogFormat log) {
        return signature.kind() == EventKind.FALLOUT && log.kind == Section.Kind.HOST_LOG;
    }

    /** In the order of their first lines. */
    List<Observation> events(LogFormat log) {
        List<Counted> counted = new ArrayList<>();
        for (Repeats repeats : bySource.values()) {
            if (repeats.log == log) {
                // OpenSM echoes some lines to its console, undated, and pastes often hold both.
                boolean echoes =
                        log == LogFormat.OPENSM && repeats.runs().stream().anyMatch(run -> run.first.moment.isDated());
                repeats.runs().stream()
                        .filter(run -> !echoes || run.first.moment.isDated())
                        .forEach(run -> counted.add(new Counted(repeats.signature, run)));
            }
        }
        counted.sort(Comparator.comparingLong((Counted one) -> one.run.first.position)
                .thenComparing(one -> String.valueOf(one.run.statement.subject().host())));
        List<Event> events = StreamSupport.stream(counted.spliterator(), counted.size() > WORTH_ALL_CORES)
                .map(MessageCounts::event)
                .toList();
        List<Observation> all = new ArrayList<>(events);
        all.addAll(placements(events));
        return Collections.unmodifiableList(all);
    }

    private void shrink() {
        while (size > cap * 3L / 4) {
            Repeats largest = Collections.max(bySource.values(), Comparator.comparingInt(Repeats::size));
            size -= largest.size();
            boolean coarsened = largest.coarsen();
            size += largest.size();
            if (!coarsened) {
                return;
            }
        }
    }

    private static Event event(Counted counted) {
        Repeats.Run run = counted.run;
        Map<Event.Field, String> fields = new EnumMap<>(Event.Field.class);
        fields.putAll(run.statement.fields());
        fields.putAll(counted.signature.fields());
        if (counted.signature.kind() == EventKind.TIME_LIMIT && counted.signature.log() == LogFormat.JOB) {
            Silence.before(run.first)
                    .ifPresent(silent -> fields.put(Event.Field.WAITED, Long.toString(silent.toMillis())));
        }
        Citation first = run.first.citation();
        return new Event(
                Objects.requireNonNull(counted.signature.kind()),
                counted.signature.id(),
                counted.signature.stack(),
                run.statement.witness(),
                run.statement.subject(),
                run.statement.otherEnd(),
                Collections.unmodifiableMap(fields),
                run.count,
                run.first.moment.stamp(),
                run.last.moment.stamp(),
                first,
                run.last.position == run.first.position ? first : run.last.citation());
    }

    /** A message that names a rank beside its host also shows where that rank ran. */
    private static List<Event> placements(List<Event> events) {
        Set<Ref> known = new HashSet<>();
        List<Event> placements = new ArrayList<>();
        for (Event event : events) {
            for (Ref named : List.of(event.witness(), event.subject())) {
                Ref place = Ref.NONE.withHost(named.host()).withRank(named.rank());
                if (place.host() != null
                        && place.rank() != null
                        && known.add(place)
                        && event.kind() != EventKind.PLACEMENT) {
                    placements.add(new Event(
                            EventKind.PLACEMENT,
                            event.signature(),
                            event.stack(),
                            Ref.NONE,
                            place,
                            Ref.NONE,
                            Map.of(),
                            1,
                            event.first(),
                            event.first(),
                            event.citation(),
                            event.citation()));
                }
            }
        }
        return placements;
    }
}
