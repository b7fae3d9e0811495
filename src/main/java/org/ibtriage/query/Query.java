package org.ibtriage.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.counters.CounterHistory;
import org.ibtriage.model.event.Occurrence;
import org.ibtriage.model.fabric.Fact;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.fabric.Product;
import org.ibtriage.model.fabric.Subnet;
import org.ibtriage.model.job.Job;
import org.ibtriage.model.time.Source;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.Lookup;
import org.ibtriage.narrative.Suspects;
import org.ibtriage.narrative.TimelineWriter;
import org.ibtriage.narrative.When;
import org.ibtriage.observation.Detail;
import org.ibtriage.observation.Section;
import org.ibtriage.report.data.Ids;
import org.ibtriage.report.model.JobSummary;
import org.ibtriage.report.spelling.NameOrder;
import org.ibtriage.value.Reading;
import org.ibtriage.wording.Phrases;

/** Answers {@code show} and {@code path} from a finished analysis. */
public final class Query {
    private final Analysis.Study study;
    private final Cluster cluster;
    private final Lookup lookup;
    private final DiagnosisFinder diagnoses;
    private final Suspects suspects;
    private final When when;

    public Query(Analysis.Study study, SiteConfig config) {
        this.study = study;
        cluster = study.cluster();
        lookup = new Lookup(cluster);
        diagnoses = new DiagnosisFinder(study);
        suspects = new Suspects(config);
        when = new When(cluster);
    }

    /** Tells all that the input says of each thing of that name. Throws a {@link QueryException} if there is none. */
    public Answer show(String typed) {
        List<Answer.Thing> things = Stream.concat(
                        lookup.parts(typed).stream().map(this::thing),
                        lookup.jobs(typed).stream().flatMap(this::things))
                .toList();
        if (things.isEmpty()) {
            throw new QueryException(lookup.notFound(typed));
        }
        return new Answer.Things(typed, things);
    }

    private Answer.Thing thing(Part part) {
        return new Answer.Thing(
                kind(part),
                part.label(),
                facts(part),
                part.ports().stream()
                        .sorted(Comparator.comparing(
                                port -> port.owner().device().orElse(""), NameOrder::compare))
                        .map(this::link)
                        .toList(),
                diagnoses.of(part),
                events(event -> concerns(event, part)));
    }

    static String kind(Part part) {
        return part instanceof Port
                ? "port"
                : part instanceof Node whole ? whole.kind().map(Ids::of).orElse("node") : "host";
    }

    static Map<String, Object> facts(Part part) {
        Optional<Node> node = part.narrowed().node();
        Map<String, Object> facts = new LinkedHashMap<>();
        node.flatMap(Node::description).ifPresent(text -> facts.put("description", text));
        node.flatMap(Node::guid).ifPresent(guid -> facts.put("guid", guid));
        (part instanceof Port port ? port.lid() : node.flatMap(Node::lid))
                .ifPresent(lid -> facts.put("lid", lid.value()));
        part.host().flatMap(Host::address).ifPresent(address -> facts.put("address", address));
        node.flatMap(Node::product)
                .map(Product::name)
                .or(() -> detail(node, Detail.MODEL))
                .ifPresent(model -> facts.put("model", model));
        detail(node, Detail.PART_NUMBER).ifPresent(number -> facts.put("partNumber", number));
        detail(node, Detail.FIRMWARE).ifPresent(version -> facts.put("firmware", version));
        detail(node, Detail.SERIAL).ifPresent(serial -> facts.put("serial", serial));
        return facts;
    }

    private static Optional<String> detail(Optional<Node> node, Detail detail) {
        return node.flatMap(known -> known.detail(detail)).map(Fact::value);
    }

    private Stream<Answer.Thing> things(Job job) {
        Set<Source> logs = Set.copyOf(job.logs());
        return study.report().jobs().stream()
                .filter(summary -> summary.name().equals(job.name()))
                .limit(1)
                .map(summary -> new Answer.Thing(
                        "job",
                        job.name(),
                        facts(summary),
                        List.of(),
                        diagnoses.of(summary),
                        events(event -> logs.contains(event.source())
                                || (event.job() != null && job.attempts().contains(event.job())))));
    }

    static Map<String, Object> facts(JobSummary job) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("outcome", Ids.of(job.outcome()));
        facts.put("hosts", job.hosts());
        Optional.ofNullable(job.ranks()).ifPresent(ranks -> facts.put("ranks", ranks));
        facts.put("attempts", job.attempts());
        facts.put("files", job.files());
        return facts;
    }

    private List<Answer.Logged> events(Predicate<Occurrence> wanted) {
        return cluster.events(event -> !event.isJobFact() && wanted.test(event)).stream()
                .map(event -> new Answer.Logged(
                        event, when.brief(Stream.ofNullable(event.time())).orElse(null), TimelineWriter.text(event)))
                .toList();
    }

    /** A link's event belongs to both of its ends. A host's belongs to its ports, but a switch's not to each of its many. */
    static boolean concerns(Occurrence event, Part part) {
        Part witness = event.source().kind() == Section.Kind.SM_LOG ? null : event.witness();
        boolean atFarEnd = TimelineWriter.isOfLink(event)
                && event.about().narrowed() instanceof Port port
                && port.cable().filter(part::contains).isPresent();
        return atFarEnd || isAt(event.about(), part) || (witness != null && isAt(witness, part));
    }

    private static boolean isAt(Part place, Part part) {
        return part.contains(place) || (part.host().isPresent() && place != Subnet.WHOLE && place.contains(part));
    }

    private Answer.Link link(Port port) {
        LinkState state = LinkState.of(port);
        return new Answer.Link(
                end(port),
                port.cable().map(this::end).orElse(null),
                state.gone(),
                state.status(),
                state.source(),
                diagnoses.against(port));
    }

    private Answer.End end(Port port) {
        CounterHistory counters = port.counters();
        return new Answer.End(
                suspects.at(port).ends().get(0),
                counters.latest().values().stream()
                        .sorted(Comparator.comparing(Reading::counter))
                        .map(reading -> new Answer.Count(
                                reading,
                                counters.trend(reading.counter())
                                        .map(CounterHistory.Trend::rise)
                                        .orElse(null)))
                        .toList());
    }

    /** Gives the routes there and back by the forwarding tables, or all shortest paths if the tables do not say. */
    public Answer path(String fromTyped, String toTyped) {
        List<Part> from = endpoint(fromTyped);
        List<Part> to = endpoint(toTyped);
        String start = from.get(0).label();
        String goal = to.get(0).label();
        if (from.get(0).overlaps(to.get(0))) {
            throw new QueryException('"' + fromTyped + "\" and \"" + toTyped + "\" are both " + start);
        }
        ShortestPaths shortest = ShortestPaths.between(ports(from), ports(to));
        if (shortest.hops().isEmpty()) {
            return new Answer.Routes(start, goal, List.of());
        }
        List<Answer.Route> routed = routed(shortest);
        return new Answer.Routes(
                start,
                goal,
                routed.isEmpty()
                        ? List.of(new Answer.Route(start, goal, false, links(shortest.hops()), shortest.count(), null))
                        : routed);
    }

    /** Several parts only for the chips of one switch. A switch's port stands for its switch. */
    private List<Part> endpoint(String typed) {
        List<Part> parts = lookup.parts(typed).stream()
                .map(part -> part instanceof Port port && port.owner().isSwitch() ? port.owner() : part)
                .toList();
        if (parts.isEmpty()) {
            throw new QueryException(lookup.notFound(typed));
        }
        if (parts.stream()
                        .map(part -> part instanceof Node node ? node.box() : part)
                        .distinct()
                        .count()
                > 1) {
            throw new QueryException('"' + typed + "\" fits "
                    + Phrases.list(parts.stream().map(Part::label).toList())
                    + "; give a GUID, which 'ibtriage show' prints");
        }
        return parts;
    }

    private static List<Port> ports(List<Part> parts) {
        return parts.stream().flatMap(part -> part.ports().stream()).toList();
    }

    /** Between each pair of nearest adapters. Empty unless the tables say it for all. */
    private List<Answer.Route> routed(ShortestPaths shortest) {
        List<Answer.Route> routes = new ArrayList<>();
        for (Port last : shortest.hops().get(shortest.hops().size() - 1)) {
            Port goal = ShortestPaths.far(last);
            List<List<Port>> hops =
                    ShortestPaths.between(shortest.hops().get(0), List.of(goal)).hops();
            for (Port start : hops.get(0)) {
                Optional<Answer.Route> there = route(start, goal);
                Optional<Answer.Route> back = route(goal, start);
                if (there.isEmpty() || back.isEmpty()) {
                    return List.of();
                }
                routes.addAll(List.of(there.get(), back.get()));
            }
        }
        return routes;
    }

    private Optional<Answer.Route> route(Port from, Port to) {
        Node first = ShortestPaths.far(from).owner();
        if (from.owner().isSwitch() || to.owner().isSwitch() || !first.isSwitch()) {
            return Optional.empty();
        }
        return cluster.fabric()
                .forwarding()
                .route(first, to, null)
                .map(route -> new Answer.Route(
                        from.label(),
                        to.label(),
                        true,
                        links(Stream.concat(Stream.of(from), route.exits().stream())
                                .map(List::of)
                                .toList()),
                        1,
                        Optional.ofNullable(route.lostAt()).map(Node::label).orElse(null)));
    }

    private List<List<Answer.Link>> links(List<List<Port>> hops) {
        return hops.stream().map(hop -> hop.stream().map(this::link).toList()).toList();
    }
}
