package org.ibtriage.audit;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.Threshold;
import org.ibtriage.report.model.Audit;
import org.ibtriage.wording.Times;

/** Follows each fault through the audits, in the order of their collection. Nothing of it is stored. */
final class Ledger {
    /** What has been missing or out of sight for so long is taken to have been retired. */
    static final Duration PATIENCE = Duration.ofDays(90);

    /** So many errors would have come at the old rate, before their absence confirms a repair. */
    private static final double TELLING_ERRORS = 3;

    private record Match(int problem, Track track, int likeness) {}

    private final List<Track> tracks = new ArrayList<>();
    private final Duration quietInterval;
    private final Times times;
    private Map<String, Instant> harmlessSince = Map.of();

    Ledger(SiteConfig config, Times times) {
        this.quietInterval = Duration.ofSeconds((long) config.limit(Threshold.QUIET_INTERVAL));
        this.times = times;
    }

    List<Track> tracks() {
        return tracks;
    }

    Instant harmlessSince(String title) {
        return Objects.requireNonNull(harmlessSince.get(title));
    }

    /** Whether an open problem rests on this link. */
    boolean isOpenAt(PortRecord link) {
        return tracks.stream()
                .filter(track -> track.resolved == null)
                .anyMatch(track -> track.ports.contains(link.id())
                        || (track.ports.isEmpty() && link.ends().anyMatch(end -> track.devices.contains(end.node()))));
    }

    /** Gives the track of each of the audit's problems, in their order. */
    List<Track> add(Moment moment) {
        List<Problem> problems = moment.entry().problems();
        List<Set<PortId>> places = problems.stream().map(moment::portsOf).toList();
        Map<Integer, Track> matched = match(problems, places, moment);
        List<Track> shown = new ArrayList<>();
        for (int i = 0; i < problems.size(); i++) {
            Level level = Level.of(problems.get(i), places.get(i), moment);
            Track track = matched.get(i);
            if (track == null) {
                track = new Track(tracks.size(), level, moment.time());
                tracks.add(track);
            } else {
                follow(track, level, places.get(i), moment);
            }
            track.place(moment);
            shown.add(track);
        }
        Set<Track> present = new HashSet<>(shown);
        tracks.stream()
                .filter(track ->
                        !present.contains(track) && track.confirmed == null && !isForgotten(track, moment.time()))
                .forEach(track -> miss(track, moment));
        Map<String, Instant> earlier = harmlessSince;
        harmlessSince = moment.entry().harmless().stream()
                .distinct()
                .collect(Collectors.toMap(title -> title, title -> earlier.getOrDefault(title, moment.time())));
        return shown;
    }

    /** Only after an audit has missed it, so that a long gap between two audits loses nothing. */
    static boolean isForgotten(Track track, Instant now) {
        return (track.whyUnseen != null || track.resolved != null)
                && Objects.requireNonNullElse(track.resolved, track.lastSeen)
                        .plus(PATIENCE)
                        .isBefore(now);
    }

    private Map<Integer, Track> match(List<Problem> problems, List<Set<PortId>> places, Moment moment) {
        List<Match> candidates = new ArrayList<>();
        for (int i = 0; i < problems.size(); i++) {
            for (Track track : tracks) {
                int likeness = track.likeness(problems.get(i), places.get(i), moment);
                if (likeness > 0) {
                    candidates.add(new Match(i, track, likeness));
                }
            }
        }
        candidates.sort(Comparator.comparingInt(match -> -match.likeness));
        Map<Integer, Track> matched = new HashMap<>();
        Set<Track> taken = new HashSet<>();
        for (Match match : candidates) {
            if (!matched.containsKey(match.problem) && taken.add(match.track)) {
                matched.put(match.problem, match.track);
            }
        }
        return matched;
    }

    private void follow(Track track, Level level, Set<PortId> ports, Moment moment) {
        String fate = new Fate(track, moment).ofLasting(level.problem(), ports);
        Level.Verdict verdict;
        if (track.resolved == null && isForgotten(track, moment.time())) {
            verdict = new Level.Verdict(
                    Audit.Status.NEW, "It is back: it was last seen on " + times.day(track.lastSeen) + ".");
        } else if (track.resolved == null) {
            verdict = level.against(track.level);
        } else {
            verdict = new Level.Verdict(
                    Audit.Status.NEW,
                    "It is back: it was there from " + times.day(track.firstSeen) + " and gone on "
                            + times.day(track.resolved) + ".");
            track.firstSeen = moment.time();
            track.episodes++;
            track.resolved = null;
            track.confirmed = null;
        }
        track.status = verdict.status();
        track.change = (verdict.why() + " " + fate).strip();
        track.level = verdict.status() == Audit.Status.UNCHANGED ? level.continuing(track.level) : level;
    }

    private void miss(Track track, Moment moment) {
        Optional<String> why = Sight.whyUnseen(track, moment);
        if (track.resolved == null) {
            track.whyUnseen = why.orElse(null);
            if (why.isEmpty()) {
                track.resolved = moment.time();
                track.change = new Fate(track, moment).ofGone();
                track.repair = null;
            }
        }
        if (why.isEmpty() && ranClean(track, moment)) {
            track.confirmed = moment.time();
        }
    }

    /** Traffic has passed and no error came, at every end of its links; for a fault without one, at its device. */
    private boolean ranClean(Track track, Moment moment) {
        List<PortId> ports = track.portsAt(moment);
        if (track.ports.isEmpty() && track.devices.isEmpty()) {
            return moment.wearOf(ports).anyMatch(wear -> wear.busy() && isClean(wear));
        }
        List<Wear> wear =
                moment.wearOf(ports).filter(end -> end.interval() != null).toList();
        boolean sinceLastAudit = wear.size() >= Math.max(1, track.endsCounted)
                && wear.stream().allMatch(Ledger::isClean)
                && wear.stream().anyMatch(Wear::busy);
        return sinceLastAudit || withinInput(track, ports, moment);
    }

    /** Once errors were cleared, only a traffic counter that began again with them shows traffic since. */
    private static boolean isClean(Wear wear) {
        return wear.errors() == 0
                && wear.drops() == 0
                && !wear.full()
                && (wear.restarted() || !(wear.cleared() || wear.replaced()));
    }

    /** The input's own two samples do, if the fault would have shown between them. */
    private boolean withinInput(Track track, List<PortId> ports, Moment moment) {
        List<Counts> counts = moment.countsOf(ports).toList();
        Duration still = counts.stream()
                .map(Counts::still)
                .min(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
        Double rate = track.level.errorsPerDay();
        boolean telling =
                rate == null || rate * still.toSeconds() / Duration.ofDays(1).toSeconds() >= TELLING_ERRORS;
        return track.problem().isOfLink()
                && telling
                && counts.size() >= Math.max(1, track.endsCounted)
                && still.compareTo(quietInterval) >= 0
                && counts.stream().anyMatch(Counts::busy);
    }
}
