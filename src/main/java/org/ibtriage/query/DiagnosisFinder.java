package org.ibtriage.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibtriage.diagnosis.Incident;
import org.ibtriage.model.fabric.Fabric;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.JobSummary;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.rules.Finding;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Severity;
import org.jspecify.annotations.Nullable;

/** Finds the diagnoses that bear on a part, the dismissed and the harmless too. */
final class DiagnosisFinder {
    private final Analysis.Study study;
    /** Hosts and nodes under each GUID, LID and name by which a diagnosis calls one. */
    private final Map<Object, List<Part>> called = new HashMap<>();

    private final Map<Part, List<Answer.Mention>> mentions = new HashMap<>();

    DiagnosisFinder(Analysis.Study study) {
        this.study = study;
        Stream.concat(study.report().diagnoses().stream(), dismissed())
                .flatMap(DiagnosisFinder::keys)
                .forEach(key -> called.computeIfAbsent(key, first -> new ArrayList<>(2)));
        Fabric fabric = study.cluster().fabric();
        fabric.hostsByName().values().forEach(host -> file(host.label(), host));
        for (Node node : fabric.nodes()) {
            file(node.guid().orElse(null), node);
            file(node.lid().orElse(null), node);
            file(node.name().or(() -> node.host().map(Host::label)).orElse(null), node);
        }
        List<Diagnosis> diagnoses = study.report().diagnoses();
        List<Incident> incidents = study.incidents();
        for (int i = 0; i < diagnoses.size(); i++) {
            mention(
                    i + 1,
                    diagnoses.get(i),
                    i < incidents.size() ? incidents.get(i).findings() : Stream.empty());
        }
        dismissed().forEach(diagnosis -> mention(null, diagnosis, Stream.empty()));
    }

    private static Stream<Object> keys(Diagnosis diagnosis) {
        return Stream.concat(
                Stream.concat(
                                diagnosis.suspects().stream(),
                                diagnosis.members().stream().map(Diagnosis.Member::part))
                        .flatMap(suspect -> suspect.ends().stream())
                        .flatMap(DiagnosisFinder::keys),
                failed(diagnosis));
    }

    private static Stream<Object> keys(Suspect.End end) {
        return Stream.<@Nullable Object>of(end.guid(), end.lid(), end.name(), end.address())
                .filter(Objects::nonNull);
    }

    private static Stream<String> failed(Diagnosis diagnosis) {
        return diagnosis.failedPairs().stream()
                .flatMap(pair -> Stream.of(pair.witness(), pair.peer()))
                .distinct();
    }

    private void file(@Nullable Object key, Part part) {
        List<Part> parts = called.get(key);
        if (parts != null) {
            parts.add(part);
        }
    }

    private Stream<Part> partsCalled(Object key) {
        return called.getOrDefault(key, List.of()).stream().flatMap(part -> Overlap.with(part).stream());
    }

    private void mention(@Nullable Integer number, Diagnosis diagnosis, Stream<Finding> findings) {
        Map<Part, Answer.Role> roles = new HashMap<>();
        named(Stream.concat(
                        diagnosis.suspects().stream().limit(1),
                        diagnosis.members().stream().map(Diagnosis.Member::part)))
                .forEach(part -> roles.put(part, Answer.Role.SUSPECT));
        named(diagnosis.suspects().stream()).forEach(part -> roles.putIfAbsent(part, Answer.Role.FURTHER_SUSPECT));
        Stream.concat(
                        failed(diagnosis)
                                .flatMap(this::partsCalled)
                                .filter(part -> part.host().isPresent()),
                        findings.map(Finding::place).distinct().flatMap(place -> Overlap.with(place).stream()))
                .forEach(part -> roles.putIfAbsent(part, Answer.Role.AFFECTED));
        roles.forEach((part, role) -> mentions.computeIfAbsent(part, first -> new ArrayList<>(1))
                .add(new Answer.Mention(number, role, diagnosis)));
    }

    private Stream<Part> named(Stream<Suspect> suspects) {
        return suspects.flatMap(suspect -> suspect.ends().stream())
                .distinct()
                .flatMap(end -> keys(end).flatMap(this::partsCalled).filter(part -> isAt(end, part)));
    }

    Map<Part, List<Answer.Mention>> byPart() {
        return mentions;
    }

    List<Answer.Mention> of(Part part) {
        return mentions.getOrDefault(part, List.of());
    }

    List<Answer.Mention> of(JobSummary job) {
        return all(Answer.Role.AFFECTED)
                .filter(mention -> mention.diagnosis().jobs().contains(job.name())
                        || (job.diagnosis() != null && Objects.equals(job.diagnosis(), mention.number())))
                .toList();
    }

    /** The problems whose first suspect is this port or its link. */
    List<Answer.Mention> against(Port port) {
        return port.ends().stream()
                .flatMap(end -> of(end).stream())
                .filter(mention -> mention.role() == Answer.Role.SUSPECT
                        && mention.diagnosis().severity() != Severity.INFO)
                .distinct()
                .sorted(Comparator.comparing(Answer.Mention::number, Comparator.nullsLast(Comparator.naturalOrder())))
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
