package org.ibtriage.audit;

import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.observation.Section;
import org.ibtriage.report.model.Audit;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.value.Cause;
import org.ibtriage.value.Guid;
import org.jspecify.annotations.Nullable;

/** One fault of one piece of hardware, followed through the audits, including the times that it came back. */
final class Track {
    final int id;
    /** At the last audit that showed it, with the figures of the last change. */
    Level level;

    Instant firstSeen;
    Instant lastSeen;

    /** When it was seen before that; the same if it was not. */
    Instant seenBefore;

    /** Its standing at the latest audit, and why. */
    Audit.Status status = Audit.Status.NEW;

    String change = "";
    int episodes = 1;
    Set<PortId> ports = Set.of();
    Set<Guid> devices = Set.of();
    /** How much of it the last audit that showed it had read. */
    long endsCounted;

    boolean hostLogged;
    boolean hostRead;
    /** A repair after which it has yet to show whether it is gone. */
    @Nullable
    String repair;

    /** It outlasted the replacement of its cable. */
    boolean cableCleared;

    @Nullable
    String whyUnseen;

    @Nullable
    Instant resolved;

    @Nullable
    Instant confirmed;

    final Set<String> voidedWaivers = new HashSet<>();

    Track(int id, Level level, Instant seen) {
        this.id = id;
        this.level = level;
        this.firstSeen = seen;
        this.lastSeen = seen;
        this.seenBefore = seen;
    }

    Problem problem() {
        return level.problem();
    }

    /** Notes where the problem is, and what the audit that shows it has read of it. */
    void place(Moment moment) {
        seenBefore = lastSeen;
        lastSeen = moment.time();
        whyUnseen = null;
        ports = moment.portsOf(problem());
        devices = problem().ends().stream()
                .flatMap(end -> moment.idOf(end).stream())
                .collect(Collectors.toSet());
        endsCounted = moment.countsOf(ports).filter(Counts::errorsRead).limit(2).count();
        hostLogged = covered(moment, Section.Kind.HOST_LOG) || covered(moment, Section.Kind.SWITCH_LOG);
        hostRead = covered(moment, Section.Kind.TOOL);
        voidedWaivers.addAll(problem().voided());
    }

    /** Where an audit would show it: at both ends of its links, or else at its devices, or else anywhere. */
    List<PortId> portsAt(Moment moment) {
        return ports.isEmpty()
                ? moment.hardware().ports().keySet().stream()
                        .filter(port -> devices.isEmpty() || devices.contains(port.node()))
                        .toList()
                : List.copyOf(moment.linksAt(ports));
    }

    private boolean covered(Moment moment, Section.Kind kind) {
        return Sight.names(this, moment, kind == Section.Kind.SWITCH_LOG).stream()
                .anyMatch(name -> moment.entry().coverage().spans().containsKey(Coverage.writer(kind, name)));
    }

    /**
     * Zero if the problem is another fault. The same link weighs more than the same cable, and that more than one end.
     *
     * @param where its ports
     */
    int likeness(Problem other, Set<PortId> where, Moment moment) {
        Problem own = problem();
        if (own.family() != other.family()) {
            return 0;
        }
        int place;
        if (own.ends().isEmpty() || other.ends().isEmpty()) {
            place = own.ends().isEmpty()
                            && other.ends().isEmpty()
                            && !Collections.disjoint(
                                    own.diagnosis().rules(), other.diagnosis().rules())
                    ? 1
                    : 0;
        } else {
            long ends = own.ends().stream()
                    .filter(end -> other.ends().stream().anyMatch(theirs -> same(end, theirs, moment)))
                    .limit(2)
                    .count();
            boolean cable = own.serial().isPresent() && own.serial().equals(other.serial());
            place = 2 * (int) ends + (cable ? 3 : 0) + (ends == 0 && !Collections.disjoint(ports, where) ? 1 : 0);
        }
        boolean settingsDiffer = own.family() == Cause.CONFIGURATION
                && Collections.disjoint(
                        own.diagnosis().rules(), other.diagnosis().rules());
        return place == 0 || settingsDiffer
                ? 0
                : 4 * place
                        + (resolved == null ? 2 : 0)
                        + (own.diagnosis().title().equals(other.diagnosis().title()) ? 1 : 0);
    }

    /** A name or an address counts only where a GUID is lacking. */
    private static boolean same(Suspect.End one, Suspect.End other, Moment moment) {
        if (Memory.differ(one.port(), other.port())) {
            return false;
        }
        if (one.guid() != null && other.guid() != null) {
            return moment.idOf(one).equals(moment.idOf(other));
        }
        if (one.name() != null && other.name() != null) {
            return one.name().equalsIgnoreCase(other.name()) && !Memory.differ(one.device(), other.device());
        }
        return Stream.<Function<Suspect.End, @Nullable Object>>of(
                        Suspect.End::address, Suspect.End::pci, Suspect.End::device, Suspect.End::lid)
                .filter(name -> name.apply(one) != null && name.apply(other) != null)
                .findFirst()
                .filter(name -> Objects.equals(name.apply(one), name.apply(other)))
                .isPresent();
    }
}
