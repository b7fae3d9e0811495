package org.ibtriage.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibtriage.diagnosis.Incident;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.fabric.Subnet;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.JobSummary;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Severity;
import org.jspecify.annotations.Nullable;

/** Finds the diagnoses that bear on a part, the dismissed and the harmless too. */
record DiagnosisFinder(Analysis.Study study) {
    List<Answer.Mention> of(Part part) {
        List<Answer.Mention> found = new ArrayList<>();
        List<Diagnosis> diagnoses = study.report().diagnoses();
        for (int i = 0; i < diagnoses.size(); i++) {
            Answer.Role role = role(diagnoses.get(i), part);
            if (role == null
                    && i < study.incidents().size()
                    && showsAt(study.incidents().get(i), part)) {
                role = Answer.Role.AFFECTED;
            }
            if (role != null) {
                found.add(new Answer.Mention(i + 1, role, diagnoses.get(i)));
            }
        }
        dismissed()
                .forEach(diagnosis -> Optional.ofNullable(role(diagnosis, part))
                        .ifPresent(role -> found.add(new Answer.Mention(null, role, diagnosis))));
        return found;
    }

    List<Answer.Mention> of(JobSummary job) {
        return all(Answer.Role.AFFECTED)
                .filter(mention -> mention.diagnosis().jobs().contains(job.name())
                        || (job.diagnosis() != null && Objects.equals(job.diagnosis(), mention.number())))
                .toList();
    }

    /** The problems whose first suspect is this port or its link. */
    List<Answer.Mention> against(Port port) {
        return all(Answer.Role.SUSPECT)
                .filter(mention -> mention.diagnosis().severity() != Severity.INFO
                        && port.ends().stream().anyMatch(end -> role(mention.diagnosis(), end) == Answer.Role.SUSPECT))
                .toList();
    }

    private Stream<Answer.Mention> all(Answer.Role role) {
        List<Diagnosis> diagnoses = study.report().diagnoses();
        return Stream.concat(
                IntStream.range(0, diagnoses.size()).mapToObj(i -> new Answer.Mention(i + 1, role, diagnoses.get(i))),
                dismissed().map(diagnosis -> new Answer.Mention(null, role, diagnosis)));
    }

    private Stream<Diagnosis> dismissed() {
        return study.report().notes().dismissed().stream().flatMap(entry -> entry.diagnoses().stream());
    }

    private static boolean showsAt(Incident incident, Part part) {
        return incident.findings()
                .anyMatch(finding -> finding.place() != Subnet.WHOLE && part.overlaps(finding.place()));
    }

    private static Answer.@Nullable Role role(Diagnosis diagnosis, Part part) {
        Stream<Suspect> first = Stream.concat(
                diagnosis.suspects().stream().limit(1),
                diagnosis.members().stream().map(Diagnosis.Member::part));
        if (names(first, part)) {
            return Answer.Role.SUSPECT;
        }
        if (names(diagnosis.suspects().stream(), part)) {
            return Answer.Role.FURTHER_SUSPECT;
        }
        String host = part.host().map(Host::label).orElse("");
        return diagnosis.failedPairs().stream()
                        .anyMatch(pair ->
                                pair.witness().equals(host) || pair.peer().equals(host))
                ? Answer.Role.AFFECTED
                : null;
    }

    private static boolean names(Stream<Suspect> suspects, Part part) {
        return suspects.flatMap(suspect -> suspect.ends().stream()).anyMatch(end -> isAt(end, part));
    }

    private static boolean isAt(Suspect.End end, Part part) {
        if (part instanceof Port port && end.port() != null && !Objects.equals(end.port(), port.number())) {
            return false;
        }
        Optional<Guid> guid = part.node().flatMap(Node::guid);
        if (guid.isPresent() && end.guid() != null) {
            return guid.get().equals(end.guid());
        }
        Optional<String> name =
                part.node().flatMap(Node::name).or(() -> part.host().map(Host::label));
        boolean otherDevice = end.device() != null
                && part.node()
                        .flatMap(Node::device)
                        .filter(device -> !device.equals(end.device()))
                        .isPresent();
        return (!otherDevice
                        && name.filter(own -> own.equals(end.name()) || own.equals(end.address()))
                                .isPresent())
                || (end.guid() == null
                        && part.node()
                                .flatMap(Node::lid)
                                .filter(lid -> lid.equals(end.lid()))
                                .isPresent());
    }
}
