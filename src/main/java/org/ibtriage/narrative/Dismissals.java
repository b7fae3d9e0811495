package org.ibtriage.narrative;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.config.NamedPart;
import org.ibtriage.config.Notes;
import org.ibtriage.diagnosis.Candidate;
import org.ibtriage.diagnosis.Incident;
import org.ibtriage.diagnosis.LikeIncidents;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.value.Severity;

/** Parts the incidents that the notes dismiss from those that stand. */
final class Dismissals {
    private final Map<Notes.Dismissal, List<Incident>> dismissed = new LinkedHashMap<>();
    private final List<Incident> standing;

    /** An incident that is {@code exempt} stands whatever the notes say. */
    Dismissals(
            List<Notes.Dismissal> dismissals,
            List<Incident> incidents,
            Predicate<Incident> exempt,
            Suspects suspects,
            Lookup lookup) {
        List<Incident> left = incidents;
        for (Notes.Dismissal dismissal : dismissals) {
            NamedPart part = dismissal.part();
            Set<String> names = part.names().stream()
                    .flatMap(name -> Stream.of(name, Host.shortName(name)))
                    .collect(Collectors.toSet());
            List<Part> known = lookup.parts(part.typed());
            List<Incident> named = new ArrayList<>();
            List<Incident> others = new ArrayList<>();
            boolean overridden = false;
            for (Incident incident : left) {
                Candidate candidate = incident.explanation().candidate();
                Suspect place = suspects.of(candidate);
                boolean meant = place.isCalled(names, part.port())
                        || place.label().equalsIgnoreCase(part.typed())
                        || candidate.ends().stream()
                                .anyMatch(end -> known.stream().anyMatch(whole -> whole.contains(end.narrowed())));
                boolean stands = meant && exempt.test(incident);
                overridden |= stands;
                (meant && !stands ? named : others).add(incident);
            }
            // An empty entry tells the reader that nothing is diagnosed there.
            if (!named.isEmpty() || !overridden) {
                dismissed.putIfAbsent(dismissal, named);
            }
            left = others;
        }
        standing = left;
    }

    List<Incident> standing() {
        return standing;
    }

    List<Incident> dismissed() {
        return dismissed.values().stream().flatMap(List::stream).toList();
    }

    List<Report.Dismissed> write(IncidentWriter writer) {
        return dismissed.entrySet().stream()
                .map(entry -> new Report.Dismissed(
                        entry.getKey().part().typed(),
                        entry.getKey().reason(),
                        LikeIncidents.among(entry.getValue()).stream()
                                .map(writer::write)
                                .toList()))
                .toList();
    }

    /** Empty while a problem stands. A dismissal is somebody's judgement, so it never makes a fabric healthy. */
    Optional<String> headline() {
        boolean noneLeft = standing.stream().allMatch(incident -> incident.severity() == Severity.INFO);
        return noneLeft && dismissed().stream().anyMatch(incident -> incident.severity() != Severity.INFO)
                ? Optional.of("No problem was found besides what the notes dismiss.")
                : Optional.empty();
    }
}
