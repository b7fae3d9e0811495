package org.ibtriage.diagnosis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ibtriage.model.Fabric;
import org.ibtriage.model.Host;
import org.ibtriage.model.HostGroup;
import org.ibtriage.model.Job;
import org.ibtriage.model.Node;
import org.ibtriage.model.Part;
import org.ibtriage.model.Paths;
import org.ibtriage.model.Picture;
import org.ibtriage.model.Port;
import org.ibtriage.model.Subnet;
import org.ibtriage.rules.Finding;

/** Decides whether a finding lies within a candidate's reach, and how narrowly. */
final class Geometry {
    /** The size taken for a fabric of which little is known. */
    private static final int SMALL_FABRIC = 100;
    /** A peer outweighs its witness by this much. */
    private static final double WITNESS_DOUBT = 2.5;
    /** Credit for a connection that is possible but not shown. */
    private static final double UNKNOWN_ATTACHMENT = 1.5;
    /** About half the fabric lies upstream of any port. */
    private static final double ONE_SIDE = Math.log(2);
    /** The smallest piece of shared equipment, a chassis or a small switch, in hosts. */
    private static final int SMALLEST_SHARED = 16;

    private final Picture picture;
    private final double places;
    private final boolean linksUnknown;
    private final Map<Part, Part> placements = new HashMap<>();
    private final Map<HostGroup, Double> breadths = new HashMap<>();

    Geometry(Picture picture) {
        this.picture = picture;
        Fabric.Size size = picture.fabric().size();
        this.places = Math.max(
                SMALL_FABRIC, Math.max(size.adapters(), picture.fabric().hosts().size()));
        this.linksUnknown = size.links() == 0;
    }

    Optional<Fit> fit(Reach reach, Candidate candidate, Finding finding, Set<Job> jobsOfCandidate) {
        return switch (reach) {
            case AT -> at(candidate, finding);
            case FACING -> facing(placed(candidate.part()), finding);
            case BEHIND ->
                possible(
                        Fit.Relation.NEIGHBOURING,
                        candidate.ends().stream().allMatch(end -> end.host().isEmpty())
                                && !Paths.isAttached(finding.place()));
            case ALONG -> along(candidate, finding);
            case PEER -> peer(candidate, finding).or(() -> unidentifiedPeer(candidate, finding));
            case ENDS -> peer(candidate, finding).or(() -> witness(candidate, finding));
            case PATH ->
                peer(candidate, finding)
                        .or(() -> witness(candidate, finding)
                                .map(fit -> isUnnamed(finding) ? narrow(Fit.Relation.WITNESS, 1) : fit))
                        .or(() -> hostOf(candidate).isPresent()
                                ? unidentifiedPeer(candidate, finding)
                                : between(candidate, finding));
            case SAME_JOB ->
                jobsOfCandidate.contains(finding.job())
                        ? Optional.of(narrow(Fit.Relation.SAME_JOB, 1))
                        : Optional.empty();
            case OWN_VIEW -> possible(Fit.Relation.SAME_FABRIC, linksUnknown);
            case ANYWHERE ->
                Optional.of(new Fit(
                        Fit.Relation.SAME_FABRIC, candidate.part() == Subnet.WHOLE ? Math.log(places) : 0, true));
        };
    }

    private Fit narrow(Fit.Relation relation, double affected) {
        return new Fit(relation, Math.max(0, Math.log(places / Math.max(1, affected))), true);
    }

    private static Optional<Fit> possible(Fit.Relation relation, boolean possible) {
        return possible ? Optional.of(new Fit(relation, UNKNOWN_ATTACHMENT, false)) : Optional.empty();
    }

    private Optional<Fit> at(Candidate candidate, Finding finding) {
        Part place = finding.place();
        List<Part> ends = candidate.fault().scope() == Scope.EXIT ? List.of(candidate.part()) : candidate.ends();
        if (candidate.fault().scope() == Scope.LINK && candidate.part() instanceof Node node && node.isSwitch()) {
            // "Some link of this switch" explains only what names no port either.
            return node.equals(place) || node.equals(finding.witness())
                    ? Optional.of(narrow(Fit.Relation.SAME_PLACE, node.ports().size()))
                    : Optional.empty();
        }
        if (ends.stream().anyMatch(end -> end.overlaps(place) || onOneCard(end, place))) {
            return Optional.of(narrow(Fit.Relation.SAME_PLACE, 1));
        }
        return possible(Fit.Relation.SAME_PLACE, ends.stream().anyMatch(end -> mayBeOneAdapter(end, place)));
    }

    private static boolean onOneCard(Part one, Part other) {
        return one instanceof Node node
                && other.node().filter(node::sharesCardWith).isPresent();
    }

    private static boolean mayBeOneAdapter(Part one, Part other) {
        return one.node().flatMap(node -> other.node().filter(node::mayBe)).isPresent();
    }

    /** An adapter that cannot be told from its host's others stands for the host. */
    private Part placed(Part part) {
        return placements.computeIfAbsent(
                part,
                key -> part.host()
                        .filter(host -> part.facing().isEmpty()
                                && host.adapters().stream().anyMatch(adapter -> mayBeOneAdapter(part, adapter)))
                        .map(Part.class::cast)
                        .orElse(part));
    }

    private Optional<Fit> facing(Part part, Finding finding) {
        Part place = finding.place();
        boolean isSwitch = part.node().filter(Node::isSwitch).isPresent();
        if (part == Subnet.WHOLE
                ? place.facing().isEmpty()
                : (isSwitch && part.contains(place)) || place.facing().stream().anyMatch(part::contains)) {
            return Optional.of(narrow(
                    Fit.Relation.NEIGHBOURING,
                    part == Subnet.WHOLE ? places : part.ports().size()));
        }
        return possible(
                Fit.Relation.NEIGHBOURING,
                isSwitch
                        && place.node().filter(Node::isSwitch).isEmpty()
                        && (place.facing().isEmpty() || part.facing().isEmpty()));
    }

    private Optional<Fit> along(Candidate candidate, Finding finding) {
        if (!(finding.place() instanceof Port port)) {
            return Optional.empty();
        }
        Stream<Port> own = candidate.fault().scope() == Scope.EXIT
                ? candidate.part().ports().stream()
                : placed(candidate.part()).ports().stream().flatMap(end -> end.ends().stream());
        List<Optional<Boolean>> feeds =
                own.map(target -> picture.paths().feeds(port, target)).toList();
        return feeds.contains(Optional.of(true))
                ? Optional.of(new Fit(Fit.Relation.NEIGHBOURING, ONE_SIDE, true))
                : feeds.contains(Optional.empty())
                        ? Optional.of(new Fit(Fit.Relation.NEIGHBOURING, 0, false))
                        : Optional.empty();
    }

    private Optional<Fit> peer(Candidate candidate, Finding finding) {
        return touches(candidate, finding.place())
                .map(affected -> narrow(Fit.Relation.PEER, isUnnamed(finding) ? places : affected));
    }

    /** Where no peer is named, one failure says nothing against its witness, but several do. */
    private Optional<Fit> witness(Candidate candidate, Finding finding) {
        double doubt = candidate.part() instanceof HostGroup ? 0 : WITNESS_DOUBT;
        return Optional.ofNullable(finding.witness())
                .flatMap(witness -> touches(candidate, witness))
                .map(affected -> new Fit(
                        Fit.Relation.WITNESS,
                        isUnnamed(finding)
                                ? -0.5
                                : narrow(Fit.Relation.WITNESS, affected).narrowness() - doubt,
                        true));
    }

    /** How many places the candidate could affect, if it is at this end of a transfer. */
    private Optional<Double> touches(Candidate candidate, Part end) {
        if (candidate.part() instanceof HostGroup group) {
            // Either end of a pair can fall into a group.
            return group.contains(end)
                    ? Optional.of(2
                            * Math.max(
                                    SMALLEST_SHARED,
                                    breadths.computeIfAbsent(group, key -> Neighbourhoods.breadth(key, picture))))
                    : Optional.empty();
        }
        for (Part part : candidate.ends()) {
            Part own = placed(part);
            if (own.overlaps(end)
                    && (own.node().filter(Node::isSwitch).isEmpty()
                            || end.node().equals(own.node()))) {
                // A fault with signs of its own takes the whole host with it, so it loses nothing by being that wide.
                return Optional.of(
                        (double) Math.max(candidate.fault().hasOwnSigns() ? 1 : adapters(own), adapters(end)));
            }
        }
        return Optional.empty();
    }

    private static int adapters(Part part) {
        return part instanceof Host host ? host.adapters().size() : 1;
    }

    /** The log names the peer by a number that nothing resolves, or not at all, so any host of the job may be meant. */
    private Optional<Fit> unidentifiedPeer(Candidate candidate, Finding finding) {
        Host host = hostOf(candidate).orElse(null);
        boolean isWitness = host != null && finding.witness() != null && host.contains(finding.witness());
        boolean bothNamed = host != null
                && host.name().isPresent()
                && finding.place().host().flatMap(Host::name).isPresent();
        boolean bothAttached =
                Paths.isAttached(finding.place()) && candidate.ends().stream().anyMatch(Paths::isAttached);
        if (isWitness || bothNamed || bothAttached) {
            return Optional.empty();
        }
        Job job = finding.job();
        if (job != null && job.hosts().contains(host)) {
            return Optional.of(narrow(Fit.Relation.SAME_JOB, job.hosts().size()));
        }
        return possible(
                Fit.Relation.PEER,
                job == null
                        || !job.hostsComplete()
                        || host == null
                        || host.name().isEmpty());
    }

    private Optional<Fit> between(Candidate candidate, Finding finding) {
        Part part = candidate.part() instanceof Port port ? port.link() : candidate.part();
        Part witness = finding.witness();
        if (witness != null
                && Paths.isAttached(witness)
                && Paths.isAttached(finding.place())
                && !part.facing().isEmpty()) {
            double share = picture.paths().share(witness, finding.place(), part);
            return share > 0 ? Optional.of(crossing(part, share)) : Optional.empty();
        }
        boolean carriesAnEnd = Stream.concat(Stream.of(finding.place()), Stream.ofNullable(witness))
                .flatMap(end -> end.facing().stream())
                .anyMatch(port -> port.owner().equals(part));
        return carriesAnEnd
                ? Optional.of(
                        isUnnamed(finding) && !candidate.fault().hasOwnSigns()
                                ? new Fit(Fit.Relation.BETWEEN, -0.5, true)
                                : crossing(part, 1))
                : possible(Fit.Relation.BETWEEN, true);
    }

    private Fit crossing(Part part, double share) {
        return new Fit(
                Fit.Relation.BETWEEN,
                Math.max(0, Math.log(share / picture.paths().usualShare(part))),
                true);
    }

    private static Optional<Host> hostOf(Candidate candidate) {
        for (Part end : candidate.ends()) {
            Optional<Host> host =
                    end instanceof HostGroup group ? group.members().stream().findFirst() : end.host();
            if (host.isPresent()) {
                return host;
            }
        }
        return Optional.empty();
    }

    private static boolean isUnnamed(Finding finding) {
        return finding.place() instanceof Host host && host.known() == Host.Known.NOT_AT_ALL;
    }
}
