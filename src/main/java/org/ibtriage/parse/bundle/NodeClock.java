package org.ibtriage.parse.bundle;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.util.List;
import org.ibtriage.observation.Event;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.Stamp;

/**
 * How one node's clock differs from that of the collecting host.
 *
 * @param ahead by how much it runs ahead
 * @param zoneAhead by how much its time zone does
 * @param year of the collection, which says whether a log without a year has a 29 February
 */
public record NodeClock(Duration ahead, Duration zoneAhead, int year) {
    /** Puts every time of a file from this node on the collecting host's clock. */
    public ParsedFile correct(ParsedFile file) {
        Instant modified = file.modified();
        return new ParsedFile(
                file.file(),
                file.status(),
                file.reason(),
                file.sha256(),
                file.subnet(),
                modified == null ? null : modified.minus(ahead),
                file.sections().stream().map(this::correct).toList(),
                file.usedLines());
    }

    private Section correct(Section section) {
        List<Observation> observations = section.observations().stream()
                .map(observation -> observation instanceof Event event ? correct(event) : observation)
                .toList();
        return new Section(
                section.format(),
                section.kind(),
                section.host(),
                section.hosts(),
                correct(section.from()),
                correct(section.to()),
                observations);
    }

    private Event correct(Event event) {
        return event.at(correct(event.first()), correct(event.last()));
    }

    private Stamp correct(Stamp stamp) {
        if (stamp instanceof Stamp.Exact exact) {
            return new Stamp.Exact(exact.instant().minus(ahead), exact.offset());
        }
        if (stamp instanceof Stamp.Local local) {
            LocalDateTime time = local.time().minus(ahead);
            return new Stamp.Local(local.zoneName() == null ? time.minus(zoneAhead) : time, local.zoneName());
        }
        if (stamp instanceof Stamp.NoYear noYear) {
            LocalDateTime time =
                    noYear.day().atYear(year).atTime(noYear.time()).minus(ahead).minus(zoneAhead);
            return new Stamp.NoYear(MonthDay.from(time), time.toLocalTime(), noYear.newYears() + time.getYear() - year);
        }
        return stamp instanceof Stamp.Between between
                ? new Stamp.Between(correct(between.after()), correct(between.before()))
                : stamp;
    }
}
