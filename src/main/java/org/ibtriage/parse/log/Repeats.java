package org.ibtriage.parse.log;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ibtriage.observation.Event.Field;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Stamp;
import org.jspecify.annotations.Nullable;

/** Counts the messages of one signature by what they say and by bucket of time. It can be told to keep less. */
final class Repeats {
    /** Messages that say the same within one bucket. */
    static final class Run {
        final Statement statement;
        long count;
        Passage first;
        Passage last;

        private Run(Statement statement, long count, Passage first, Passage last) {
            this.statement = statement;
            this.count = count;
            this.first = first;
            this.last = last;
        }
    }

    /** What has been given up to save memory; each step includes those before it. */
    private enum Loss {
        NOTHING,
        WITNESS_RANK,
        PEER,
        WORDING,
        WITNESS;

        Loss next() {
            return switch (this) {
                case NOTHING -> WITNESS_RANK;
                case WITNESS_RANK -> PEER;
                case PEER -> WORDING;
                case WORDING, WITNESS -> WITNESS;
            };
        }
    }

    private record Series(Statement statement, Map<Bucket, Run> runs) {
        Series(Statement statement) {
            this(statement, new HashMap<>(2));
        }
    }

    /** Only times on one kind of clock can be compared. */
    private record Bucket(boolean dated, Class<?> clock, long number) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Bucket bucket
                    && number == bucket.number
                    && dated == bucket.dated
                    && clock == bucket.clock;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(number);
        }
    }

    /** Seconds. Each is a multiple of the one before, so buckets merge whole. */
    private static final long[] WIDTHS = {1, 5, 15, 60, 300, 900, 3600, 21_600, 86_400, 604_800, Long.MAX_VALUE};

    /** Kinds that still say something true of their witness once the subject is dropped. */
    private static final Set<EventKind> WITNESSED =
            EnumSet.of(EventKind.COMPLETION_ERROR, EventKind.PEER_TIMEOUT, EventKind.FALLOUT);

    final Signature signature;
    final LogFormat log;

    private Map<Statement, Series> byStatement = new HashMap<>();
    private int size;
    private int width;
    private Loss loss = Loss.NOTHING;

    Repeats(Signature signature, LogFormat log) {
        this.signature = signature;
        this.log = log;
    }

    int size() {
        return size;
    }

    List<Run> runs() {
        List<Run> runs = new ArrayList<>(size);
        byStatement.values().forEach(series -> runs.addAll(series.runs.values()));
        return runs;
    }

    void add(Statement said, long count, Passage first, Passage last) {
        Series series = byStatement.computeIfAbsent(loss == Loss.NOTHING ? said : reduced(said), Series::new);
        add(series, new Run(series.statement, count, first, last));
    }

    private void add(Series series, Run added) {
        Stamp time = added.first.moment.reference();
        Bucket bucket =
                new Bucket(added.first.moment.isDated(), time.getClass(), LogClock.seconds(time) / WIDTHS[width]);
        Run run = series.runs.putIfAbsent(bucket, added);
        if (run == null) {
            size++;
            return;
        }
        run.count += added.count;
        run.first = added.first.position < run.first.position ? added.first : run.first;
        run.last = added.last.position > run.last.position ? added.last : run.last;
    }

    /** Widens the buckets, or drops a detail where even one bucket would save little. False if neither is left. */
    boolean coarsen() {
        boolean canWiden = width < WIDTHS.length - 1;
        if (loss != Loss.WITNESS && (!canWiden || byStatement.size() * 4L > size * 3L)) {
            dropDetail();
            return true;
        }
        if (canWiden) {
            widen();
        }
        return canWiden;
    }

    private void dropDetail() {
        List<Run> finer = runs();
        loss = loss.next();
        byStatement = new HashMap<>();
        size = 0;
        finer.forEach(run -> add(run.statement, run.count, run.first, run.last));
    }

    private void widen() {
        width++;
        size = 0;
        for (Series series : byStatement.values()) {
            Run[] finer = series.runs.values().toArray(new Run[0]);
            series.runs.clear();
            for (Run run : finer) {
                add(series, run);
            }
        }
    }

    private Statement reduced(Statement said) {
        Ref witness =
                said.witness().rank() == null ? said.witness() : said.witness().withRank(null);
        if (loss == Loss.WITNESS_RANK) {
            return new Statement(witness, said.subject(), said.otherEnd(), said.fields());
        }
        boolean wouldShiftBlame = !said.subject().equals(Ref.NONE) && !WITNESSED.contains(signature.kind());
        Map<Field, String> fields = said.fields();
        if (loss != Loss.PEER) {
            fields = new EnumMap<>(Field.class);
            fields.putAll(said.fields());
            fields.keySet().retainAll(Set.of(Field.STATUS, Field.EVENT, Field.LINK_LAYER));
        }
        return new Statement(loss == Loss.WITNESS || wouldShiftBlame ? Ref.NONE : witness, Ref.NONE, Ref.NONE, fields);
    }
}
