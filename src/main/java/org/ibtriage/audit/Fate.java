package org.ibtriage.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ibtriage.wording.Phrases;

/** Says what was replaced or moved at a fault, and whether the fault went with it or stayed. */
record Fate(Track track, Moment moment) {
    private static final String CABLE_REPLACED = "cable was replaced";

    /** For a problem that is still there. The track is as the audit before left it. */
    String ofLasting(Problem now, Set<PortId> ports) {
        Optional<String> before = track.problem().serial();
        if (before.isPresent() && before.equals(now.serial()) && Collections.disjoint(track.ports, ports)) {
            return "The cable (serial " + before.get() + ") was moved here from " + place(track.ports)
                    + ", and the fault went with it: the cable is at fault.";
        }
        Optional<String> repair = repair(ports).filter(what -> track.resolved == null);
        if (repair.isPresent() && now.isOfLink() && !isLive(now, ports)) {
            track.repair = repair.get();
            return repair.get() + ". What was counted may date from before that; the next audit will tell.";
        }
        Optional<String> tried = repair.or(() -> Optional.ofNullable(track.repair));
        track.repair = null;
        track.cableCleared |=
                tried.filter(what -> what.startsWith("The " + CABLE_REPLACED)).isPresent();
        return tried.map(what -> what + ", and the fault stayed" + stayedWith(ports) + ".")
                .orElse("");
    }

    /** For a problem that is gone. */
    String ofGone() {
        return repair(moment.linksAt(track.ports))
                .or(() -> Optional.ofNullable(track.repair))
                .map(what -> what + ", and the fault is gone.")
                .orElse("");
    }

    /** Whether the problem shows in more than counts that may be older than the repair. */
    private boolean isLive(Problem now, Set<PortId> ports) {
        return now.symptoms().contains(Problem.Symptom.SLOW)
                || now.symptoms().contains(Problem.Symptom.DOWN)
                || moment.countsOf(ports).anyMatch(Counts::moving);
    }

    private Optional<String> repair(Set<PortId> ports) {
        List<String> done = new ArrayList<>();
        Optional<String> serial = ports.stream()
                .flatMap(port -> moment.hardware().port(port).map(PortRecord::serial).stream())
                .findFirst();
        track.problem()
                .serial()
                .ifPresent(old -> serial.filter(now -> !now.equals(old))
                        .ifPresent(now -> done.add("the " + CABLE_REPLACED + " (serial " + old + " by " + now + ")")));
        List<PortId> left =
                track.ports.stream().filter(port -> !ports.contains(port)).toList();
        List<PortId> joined =
                ports.stream().filter(port -> !track.ports.contains(port)).toList();
        if (left.size() == 1 && joined.size() == 1 && track.ports.size() == 2) {
            done.add(exchange(left.get(0), joined.get(0)));
        }
        return done.isEmpty() ? Optional.empty() : Optional.of(Phrases.opening(String.join(" and ", done)));
    }

    private String exchange(PortId left, PortId joined) {
        boolean isSwitch = moment.device(left.node()).filter(Device::isSwitch).isPresent();
        if (left.node().equals(joined.node())
                || (isSwitch && moment.hardware().devices().containsKey(left.node()))) {
            return "the link was moved from " + moment.label(left) + " to " + moment.label(joined);
        }
        return "the " + (isSwitch ? "switch" : "adapter") + " at " + moment.label(joined) + " was replaced (GUID "
                + left.node() + " by " + joined.node() + ")";
    }

    private String stayedWith(Set<PortId> ports) {
        List<String> kept =
                ports.stream().filter(track.ports::contains).map(moment::label).toList();
        return kept.size() == 2
                ? ": suspect one of the two ports, not the cable"
                : kept.isEmpty()
                        ? ""
                        : " with " + kept.get(0) + (track.problem().isOfLink() ? " and its side of the link" : "");
    }

    private String place(Set<PortId> ports) {
        return Phrases.list(ports.stream().map(moment::label).toList());
    }
}
