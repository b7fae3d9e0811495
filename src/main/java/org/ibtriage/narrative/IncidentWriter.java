package org.ibtriage.narrative;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ibtriage.diagnosis.Drain;
import org.ibtriage.diagnosis.Incident;
import org.ibtriage.diagnosis.LikeIncidents;
import org.ibtriage.diagnosis.Scope;
import org.ibtriage.diagnosis.ScoreTerm;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Paths;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.job.JobFailure;
import org.ibtriage.narrative.advice.Advice;
import org.ibtriage.narrative.advice.Adviser;
import org.ibtriage.narrative.advice.PartNames;
import org.ibtriage.observation.Section;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.rules.Finding;
import org.ibtriage.rules.FindingKind;
import org.ibtriage.value.Cause;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Severity;
import org.ibtriage.wording.Phrases;

/** Writes an incident as a diagnosis. */
record IncidentWriter(Cluster cluster, When when, Suspects suspects, Adviser adviser, Drain drain) {
    private static final int MOST_PAIRS_CITED = 8;

    /** Elsewhere all explanations lead to the same part. Here each has a repair of its own. */
    private static final Set<Cause> WITHOUT_A_PART = Set.of(Cause.CONFIGURATION, Cause.SOFTWARE, Cause.APPLICATION);

    private static final String REPAIR_OPEN =
            "High on what went wrong. Medium on why: several explanations fit, and the steps tell them apart.";

    /** Many like incidents are told by the worst of them, with a table of all. */
    Diagnosis write(LikeIncidents like) {
        Incident incident = like.worst();
        // Many like parts are more often of one kind than all broken, and draining them would stop the cluster.
        List<String> drained =
                like.members().size() == 1 ? drain.hostOf(incident).stream().toList() : List.of();
        Advice advice = adviser.on(like, !drained.isEmpty());
        List<Diagnosis.Member> members = like.members().size() == 1 ? List.of() : members(like);
        Reasons reasons = new Reasons(incident, suspects);
        Stream<Finding> explained = incident.explanation().terms().stream()
                .sorted(Comparator.comparing((ScoreTerm term) -> !term.needed())
                        .thenComparing(term -> -term.finding().weight()))
                .map(ScoreTerm::finding);
        List<Finding> findings = Stream.concat(explained, incident.explanation().fallout().stream())
                .sorted(Comparator.comparing(finding -> finding.sign() == FindingKind.FALLOUT))
                .toList();
        List<Diagnosis.Statement> happened = Stream.concat(
                        commonGround(incident).stream(), new Story(when).tell(findings).stream())
                .toList();
        List<Finding> dating = incident.explanation().terms().stream()
                .filter(term -> term.needed() || term.finding().weighs())
                .map(ScoreTerm::finding)
                .toList();
        Cause cause =
                Objects.requireNonNullElse(advice.cause(), incident.fault().cause());
        boolean repairOpen =
                incident.certainty() == Incident.Certainty.HIGH && !advice.settled() && WITHOUT_A_PART.contains(cause);
        return new Diagnosis(
                cause,
                advice.condition(),
                incident.severity(),
                repairOpen
                        ? Diagnosis.Confidence.MEDIUM
                        : Diagnosis.Confidence.valueOf(incident.certainty().name()),
                advice.title()
                        + (incident.ended() ? ", but not lately" : "")
                        + (members.isEmpty()
                                ? "."
                                : ", and " + Phrases.number(members.size() - 1L) + " more are like it."),
                incident.severity() == Severity.INFO
                        ? "It ended long before the input does. Nothing needs doing unless it returns."
                        : advice.summary(),
                findings.stream().map(Finding::rule).distinct().sorted().toList(),
                when.full(dating),
                when.from(dating),
                when.to(dating),
                incident.ended(),
                impact(incident, advice),
                incident.jobs(),
                drained,
                repairOpen ? REPAIR_OPEN : reasons.certainty(),
                suspects.of(incident),
                happened,
                reasons.inFavour(),
                reasons.against(),
                reasons.runnerUp(advice.test()).orElse(null),
                advice.steps(),
                advice.repairedWhen(),
                Stream.concat(
                                Story.evidence(happened).stream(),
                                members.stream().flatMap(member -> Stream.ofNullable(member.source())))
                        .distinct()
                        .toList(),
                failedPairs(findings),
                members,
                SampledCourse.of(incident).orElse(null));
    }

    /** A remark that all share is told once, and one that differs belongs in the table. */
    private List<Diagnosis.Member> members(LikeIncidents like) {
        boolean ownRemarks = like.members().stream()
                        .map(each -> Optional.ofNullable(each.chiefFinding().remark()))
                        .distinct()
                        .count()
                > 1;
        return like.members().stream().map(each -> member(each, ownRemarks)).toList();
    }

    private Diagnosis.Member member(Incident incident, boolean withRemark) {
        Finding chief = incident.chiefFinding();
        return new Diagnosis.Member(
                suspects.of(incident.explanation().candidate()),
                chief.text() + (withRemark && chief.remark() != null ? " " + chief.remark() : ""),
                chief.evidence().stream().findFirst().orElse(null));
    }

    /** Where the suspect left no sign of its own, what the failures share is the evidence. */
    private static Optional<Diagnosis.Statement> commonGround(Incident incident) {
        List<ScoreTerm> terms = incident.explanation().terms();
        String shared = switch (incident.fault().scope()) {
            case GROUP -> "have an end among ";
            case SWITCH_ON_PATH -> "can pass through ";
            case LINK_ON_PATH -> "cross the link at ";
            default -> null;
        };
        return Optional.ofNullable(shared)
                .filter(words -> terms.size() > 1)
                .map(words -> new Diagnosis.Statement(
                        null,
                        Phrases.count(terms.size(), "failing pair") + " of hosts " + words
                                + incident.part().label() + ".",
                        true,
                        terms.stream()
                                .limit(MOST_PAIRS_CITED)
                                .map(term -> term.finding().evidence().get(0))
                                .distinct()
                                .toList()));
    }

    private String impact(Incident incident, Advice advice) {
        String jobs = !incident.jobs().isEmpty()
                ? Phrases.opening(
                                incident.jobs().size() == 1
                                        ? incident.jobs().get(0)
                                        : incident.jobs().size() + " jobs")
                        + " failed."
                : cluster.sources(Section.Kind.JOB_LOG).isEmpty()
                        ? "No job log was supplied."
                        : JobHeadline.unrelated(cluster);
        return Optional.ofNullable(advice.impact())
                .or(() -> reach(incident))
                .map(hosts -> incident.jobs().isEmpty() ? hosts + " " + jobs : hosts)
                .orElse(jobs);
    }

    private static Optional<String> reach(Incident incident) {
        Part part = incident.part();
        List<Part> ends = incident.explanation().candidate().ends();
        if (ends.stream().anyMatch(end -> end.host().isPresent())) {
            return ends.stream()
                    .flatMap(end -> end.host().flatMap(Host::name).stream())
                    .findFirst()
                    .filter(name -> incident.fault().cause() != Cause.APPLICATION
                            && incident.fault().scope() != Scope.JOB)
                    .map(name -> "Any job that uses " + name + " is at risk.");
        }
        return ends.stream()
                .flatMap(end -> end.node().stream())
                .filter(Node::isSwitch)
                .max(Comparator.comparingLong(IncidentWriter::hostsOn))
                .filter(leaf -> hostsOn(leaf) > 0 && (part instanceof Node || ends.size() > 1))
                .map(leaf -> "Traffic of the " + (hostsOn(leaf) == 1 ? "host" : Phrases.count(hostsOn(leaf), "host"))
                        + " on " + leaf.label()
                        + (part instanceof Port
                                ? " can cross this link" + amongUplinks(leaf, ends) + "."
                                : " passes through it."));
    }

    private static String amongUplinks(Node leaf, List<Part> ends) {
        List<Port> uplinks = List.copyOf(Paths.uplinks(leaf));
        if (uplinks.stream().noneMatch(ends::contains)) {
            return "";
        }
        return uplinks.size() == 1
                ? ", its only one to another switch"
                : ", one of its " + uplinks.size() + " to other switches";
    }

    private static long hostsOn(Node node) {
        return node.facing().stream()
                .map(Port::owner)
                .filter(far -> !far.isSwitch() && !far.isAggregationNode())
                .count();
    }

    private List<Diagnosis.FailedPair> failedPairs(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.sign() == FindingKind.NO_ANSWER && finding.witness() != null)
                .map(finding -> new Diagnosis.FailedPair(
                        name(Objects.requireNonNull(finding.witness())),
                        name(finding.place()),
                        finding.count(),
                        Optional.ofNullable(finding.job())
                                .flatMap(JobFailure::name)
                                .orElse(null),
                        routes(finding)))
                .toList();
    }

    private List<List<Guid>> routes(Finding failure) {
        Instant time = failure.times().isEmpty() ? null : failure.times().get(0).to();
        return cluster.paths().routes(Objects.requireNonNull(failure.witness()), failure.place(), time).stream()
                .map(route ->
                        route.stream().flatMap(node -> node.guid().stream()).toList())
                .toList();
    }

    private static String name(Part part) {
        return part.host().flatMap(Host::name).orElseGet(() -> PartNames.owner(part));
    }
}
