package org.ibtriage.audit;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.config.Waiver;
import org.ibtriage.report.model.Audit;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.wording.Times;

/** Gives each diagnosis of the present audit its standing, and lists the problems that it no longer has. */
record Standings(Ledger ledger, Moment moment, Waivers waivers, Times times) {
    /** A repair that nothing can confirm is not listed for ever. */
    private static final Duration UNCONFIRMED_FOR = Duration.ofDays(35);

    Audit.Standing of(Track track) {
        Optional<Waiver> holding = waivers.holding(track);
        List<String> notes = new ArrayList<>(List.of(track.change));
        boolean back = false;
        for (Waiver waiver : holding.isPresent() ? List.<Waiver>of() : waivers.naming(track)) {
            if (waivers.lasts(waiver, moment.time())) {
                notes.add("Its waiver no longer holds, because the fault got worse.");
            } else {
                notes.add("Its waiver ended on "
                        + times.day(waiver.until().atStartOfDay(waivers.zone()).toInstant()) + ".");
                back |= waivers.lasts(waiver, track.seenBefore) && !track.voidedWaivers.contains(Waivers.id(waiver));
            }
        }
        boolean changed = track.status == Audit.Status.NEW || track.status == Audit.Status.WORSE;
        return new Audit.Standing(
                track.status,
                track.firstSeen,
                notes.stream().distinct().collect(Collectors.joining(" ")).strip(),
                holding.map(Standings::waived).orElse(null),
                holding.isEmpty() && (changed || back));
    }

    Audit.Standing ofHarmless(Diagnosis diagnosis) {
        Instant since = ledger.harmlessSince(diagnosis.title());
        return new Audit.Standing(
                since.equals(moment.time()) ? Audit.Status.NEW : Audit.Status.UNCHANGED, since, "", null, false);
    }

    /** Those that went or were confirmed at this audit, and those that still wait for traffic. */
    List<Track> resolved() {
        return ledger.tracks().stream()
                .filter(track -> track.resolved != null
                        && (track.confirmed == null
                                ? !track.resolved.plus(UNCONFIRMED_FOR).isBefore(moment.time())
                                : track.confirmed.equals(moment.time())))
                .toList();
    }

    static Audit.Resolved asResolved(Track track) {
        return new Audit.Resolved(
                track.problem().diagnosis(),
                track.firstSeen,
                Objects.requireNonNull(track.resolved),
                track.confirmed != null,
                track.change);
    }

    List<Track> outOfSight() {
        return ledger.tracks().stream()
                .filter(track ->
                        track.resolved == null && track.whyUnseen != null && !Ledger.isForgotten(track, moment.time()))
                .toList();
    }

    Audit.Unseen asUnseen(Track track) {
        return new Audit.Unseen(
                track.problem().diagnosis(),
                track.firstSeen,
                track.lastSeen,
                Objects.requireNonNull(track.whyUnseen),
                waivers.holding(track).map(Standings::waived).orElse(null));
    }

    /** A waiver that fits nothing may hold a slip of the pen. */
    List<String> idleWaivers(List<Track> shown) {
        Set<Waiver> used = Stream.concat(shown.stream(), outOfSight().stream())
                .flatMap(track -> waivers.naming(track).stream())
                .collect(Collectors.toSet());
        return waivers.all().stream()
                .filter(waiver -> !used.contains(waiver) && waivers.lasts(waiver, moment.time()))
                .map(waiver -> "The waiver at " + waiver.place() + " fits no problem of this audit.")
                .toList();
    }

    private static Audit.Waived waived(Waiver waiver) {
        return new Audit.Waived(waiver.reason(), waiver.until());
    }
}
