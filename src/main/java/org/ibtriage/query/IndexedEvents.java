package org.ibtriage.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.event.Occurrence;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.job.Job;
import org.ibtriage.model.time.TimeRange;
import org.ibtriage.narrative.TimelineWriter;
import org.ibtriage.narrative.When;
import org.ibtriage.observation.Section;
import org.ibtriage.report.html.IndexTables;
import org.jspecify.annotations.Nullable;

/**
 * The events of each part and job, for the search of the HTML report. Where they are too many, each keeps its first and
 * its last, so that a flood at one part takes nothing from the others.
 */
final class IndexedEvents {
    private static final int MOST_EVENTS = 10_000;
    private static final int MOST_AT_EACH_END = 256;
    private static final int MOST_QUOTED_CHARACTERS = 400_000;
    private static final int LONGEST_QUOTATION = 600;

    /** All that decides which parts an event concerns. */
    private record Place(Part about, @Nullable Part witness, boolean ofLink, Section.Kind log) {}

    private final List<Occurrence> events;
    private final When when;
    /** For a part or a job, lists of rising indexes into the events. Many parts share one list. */
    private final Map<Object, List<List<Integer>>> ofThing = new HashMap<>();

    IndexedEvents(Cluster cluster, List<Job> jobs) {
        events = cluster.events(event -> !event.isJobFact());
        when = new When(cluster);
        Map<Object, Job> owners = new HashMap<>();
        for (Job job : jobs) {
            job.logs().forEach(log -> owners.put(log, job));
            job.attempts().forEach(attempt -> owners.put(attempt, job));
        }
        Map<Place, List<Integer>> byPlace = new HashMap<>();
        Map<Job, List<Integer>> byJob = new HashMap<>();
        for (int i = 0; i < events.size(); i++) {
            Occurrence event = events.get(i);
            Place place = new Place(
                    event.about(),
                    event.witness(),
                    TimelineWriter.isOfLink(event),
                    event.source().kind());
            byPlace.computeIfAbsent(place, key -> new ArrayList<>()).add(i);
            Job ofLog = owners.get(event.source());
            Job ofAttempt = owners.get(event.job());
            if (ofLog != null) {
                byJob.computeIfAbsent(ofLog, key -> new ArrayList<>()).add(i);
            }
            if (ofAttempt != null && !ofAttempt.equals(ofLog)) {
                byJob.computeIfAbsent(ofAttempt, key -> new ArrayList<>()).add(i);
            }
        }
        byJob.forEach((job, indexes) -> ofThing.put(job, List.of(indexes)));
        byPlace.forEach(this::share);
    }

    private void share(Place place, List<Integer> indexes) {
        Set<Part> near = Overlap.with(place.about);
        place.about.narrowed().facing().forEach(far -> near.addAll(Overlap.with(far)));
        if (place.witness != null) {
            near.addAll(Overlap.with(place.witness));
        }
        Occurrence any = events.get(indexes.get(0));
        for (Part part : near) {
            if (Query.concerns(any, part)) {
                ofThing.computeIfAbsent(part, key -> new ArrayList<>()).add(indexes);
            }
        }
    }

    /** Writes the events, and which thing has which. */
    void write(RowNumbers numbers, IndexTables tables) {
        SortedMap<Integer, List<List<Integer>>> byRow = numbers.byRow(ofThing);
        List<int[]> candidates =
                byRow.values().stream().map(IndexedEvents::merged).toList();
        int atEachEnd = MOST_AT_EACH_END;
        BitSet kept = kept(candidates, atEachEnd);
        while (kept.cardinality() > MOST_EVENTS && atEachEnd > 1) {
            atEachEnd /= 2;
            kept = kept(candidates, atEachEnd);
        }
        int[] rows = writeEvents(kept, tables);
        Iterator<int[]> own = candidates.iterator();
        for (Map.Entry<Integer, List<List<Integer>>> thing : byRow.entrySet()) {
            int all = 0;
            for (List<Integer> list : thing.getValue()) {
                all += list.size();
            }
            tables.table("eventCount").row().number("of", thing.getKey()).number("all", all);
            for (int index : ends(own.next(), atEachEnd)) {
                tables.table("happened").row().number("of", thing.getKey()).number("event", rows[index]);
            }
        }
    }

    /** The first and the last of each list hold the first and the last of all. */
    private static int[] merged(List<List<Integer>> lists) {
        IntStream.Builder indexes = IntStream.builder();
        for (List<Integer> list : lists) {
            int skipped = Math.max(0, list.size() - 2 * MOST_AT_EACH_END);
            for (int i = 0; i < list.size() - skipped; i++) {
                indexes.add(list.get(i < MOST_AT_EACH_END ? i : i + skipped));
            }
        }
        int[] all = indexes.build().toArray();
        Arrays.sort(all);
        return all;
    }

    private static int[] ends(int[] all, int atEachEnd) {
        if (all.length <= 2 * atEachEnd) {
            return all;
        }
        int[] ends = Arrays.copyOf(all, 2 * atEachEnd);
        System.arraycopy(all, all.length - atEachEnd, ends, atEachEnd, atEachEnd);
        return ends;
    }

    private static BitSet kept(List<int[]> candidates, int atEachEnd) {
        BitSet kept = new BitSet();
        for (int[] all : candidates) {
            for (int i = 0; i < Math.min(atEachEnd, all.length); i++) {
                kept.set(all[i]);
                kept.set(all[all.length - 1 - i]);
            }
        }
        return kept;
    }

    /** Gives the row of each event that was written. */
    private int[] writeEvents(BitSet kept, IndexTables tables) {
        int[] rows = new int[events.size()];
        Map<@Nullable TimeRange, String> times = new HashMap<>();
        int written = 0;
        int quoted = 0;
        for (int index : kept.stream().toArray()) {
            Occurrence event = events.get(index);
            IndexTables.Table row = tables.table("event")
                    .row()
                    .literal(
                            "when",
                            times.computeIfAbsent(
                                    event.time(),
                                    time -> when.brief(Stream.ofNullable(time)).orElse(null)))
                    .text("text", TimelineWriter.text(event))
                    .number("count", event.count());
            SearchIndexer.cite(row, event.citation());
            if (quoted < MOST_QUOTED_CHARACTERS) {
                String lines = StringUtils.abbreviate(event.citation().maskedText(), "…", LONGEST_QUOTATION);
                row.text("quote", lines);
                quoted += lines.length();
            }
            rows[index] = written++;
        }
        return rows;
    }
}
