package org.ibtriage.model.event;

import java.util.ArrayList;
import java.util.List;
import org.ibtriage.observation.Stamp;

/** Counts a line once that stands in its log several times, since it was pasted or logged twice. */
final class RepeatedLines {
    private RepeatedLines() {}

    /** @param events of one writer, in the order of its lines */
    static List<Occurrence> once(List<Occurrence> events) {
        List<Occurrence> once = new ArrayList<>(events.size());
        int start = 0;
        while (start < events.size()) {
            int end = start + 1;
            Stamp stamp = events.get(start).event().first();
            while (end < events.size() && events.get(end).event().first().equals(stamp)) {
                end++;
            }
            for (Occurrence event : events.subList(start, end)) {
                long copies = Math.max(
                        start == 0 ? 1 : copies(event, events.get(start - 1)),
                        end == events.size() ? 1 : copies(event, events.get(end)));
                copies = isEchoed(event) ? event.count() : copies;
                once.add(copies == 1 ? event : counting(event, event.count() / copies));
            }
            start = end;
        }
        return once;
    }

    /** Two moments whose lines take turns: the log went on, and then came back to the very same stamps. */
    private static long copies(Occurrence one, Occurrence other) {
        boolean takeTurns = repeatsItsStamp(one)
                && repeatsItsStamp(other)
                && topLine(one) < bottomLine(other)
                && topLine(other) < bottomLine(one);
        return takeTurns ? Math.min(one.count(), other.count()) : 1;
    }

    /** A link cannot go down twice without coming up in between. */
    private static boolean isEchoed(Occurrence event) {
        return Outage.isDown(event)
                && repeatsItsStamp(event)
                && bottomLine(event) - topLine(event) + 1 == event.count();
    }

    private static boolean repeatsItsStamp(Occurrence event) {
        Stamp stamp = event.event().first();
        return event.count() > 1
                && topLine(event) < bottomLine(event)
                && !(stamp instanceof Stamp.Unknown || stamp instanceof Stamp.Between)
                && stamp.equals(event.event().last());
    }

    private static long topLine(Occurrence event) {
        return Math.min(event.citation().line(), event.event().lastCitation().line());
    }

    private static long bottomLine(Occurrence event) {
        return Math.max(event.citation().line(), event.event().lastCitation().line());
    }

    private static Occurrence counting(Occurrence whole, long count) {
        return new Occurrence(
                whole.event().counting(count),
                whole.source(),
                whole.witness(),
                whole.subject(),
                whole.time(),
                whole.job());
    }
}
