package org.ibtriage.rules.subnet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.event.Occurrence;
import org.ibtriage.model.event.Outage;
import org.ibtriage.model.fabric.Departure;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.observation.EventKind;
import org.ibtriage.rules.Finding;
import org.ibtriage.rules.FindingKind;
import org.ibtriage.rules.RequiredInput;
import org.ibtriage.rules.Rule;
import org.ibtriage.rules.link.LinkDrops;
import org.ibtriage.value.Citation;
import org.ibtriage.wording.Phrases;

public final class VanishedRule extends Rule {
    public VanishedRule() {
        super(
                "vanished",
                "Hosts, switches and links that vanished",
                "Whatever an older topology has and the newest lacks, or the subnet manager removed and never found again. A host that was shut down in good order is not missed, nor is an adapter that was replaced.",
                List.of(RequiredInput.OLDER_TOPOLOGY, RequiredInput.SM_LOG));
    }

    @Override
    public Stream<Finding> check(Cluster cluster, SiteConfig config) {
        List<Outage> ongoing = LinkDrops.in(cluster, config).stream()
                .flatMap(drops -> drops.ongoing(cluster).stream())
                .toList();
        Set<Part> stillDown = ongoing.stream().map(Outage::link).collect(Collectors.toSet());
        Map<Node, Finding> gone = new LinkedHashMap<>();
        for (Node node : cluster.fabric().nodes()) {
            node.departure()
                    .filter(departure ->
                            !node.isAggregationNode() && !node.facing().isEmpty())
                    .ifPresent(departure -> gone.put(
                            node,
                            missing(node, stillDown, cluster)
                                    .citing(citations(departure))
                                    .at(Stream.of(departure.between()))));
        }
        BiConsumer<Node, List<Occurrence>> removed = (node, lines) -> gone.put(
                node,
                missing(node, stillDown, cluster)
                        .from(lines)
                        .citing(node.departure().stream().flatMap(VanishedRule::citations)));
        ongoing.stream()
                .filter(outage -> !outage.seenByHost()
                        && (outage.link().host().isPresent()
                                || outage.lines().stream().allMatch(line -> line.kind() == EventKind.PORT_LEFT)))
                .forEach(outage -> outage.link()
                        .node()
                        .filter(node -> !node.isAggregationNode())
                        .ifPresent(node -> removed.accept(node, outage.lines())));
        List<Finding> interrupted = new ArrayList<>();
        grouped(
                        cluster.events(
                                event -> (event.kind() == EventKind.PORT_LEFT || event.kind() == EventKind.PORT_JOINED)
                                        && event.about() instanceof Node node
                                        && node.isSwitch()),
                        Occurrence::about)
                .forEach(lines -> {
                    Node node = (Node) lines.get(0).about();
                    Occurrence last = lines.get(lines.size() - 1);
                    List<Occurrence> removals = lines.stream()
                            .filter(line -> line.kind() == EventKind.PORT_LEFT)
                            .toList();
                    if (last.kind() == EventKind.PORT_LEFT
                            && node.ports().stream()
                                    .noneMatch(port -> cluster.fabric().isUpAfter(port, last.time()))) {
                        removed.accept(node, removals);
                    } else if (!removals.isEmpty()) {
                        interrupted.add(finding(
                                        FindingKind.SWITCH_GONE,
                                        node,
                                        node.label() + " dropped out of the fabric " + Phrases.times(total(removals))
                                                + " and came back.")
                                .from(removals)
                                .weighing(Finding.STRONG));
                    }
                });
        Stream<Finding> links = cluster.fabric()
                .links()
                .filter(link -> link.bothEnds(end -> end.owner().departure().isEmpty()))
                .flatMap(link -> link.departure().stream()
                        .map(departure -> finding(
                                        FindingKind.LINK_IS_DOWN,
                                        link,
                                        link.linkLabel() + " is in the older topology and not in the newest.")
                                .citing(citations(departure))
                                .at(Stream.of(departure.between()))
                                .lasting(Finding.Span.FROM_THEN_ON)
                                .weighing(Finding.CLEAR)));
        return Stream.of(gone.values().stream(), interrupted.stream(), links).flatMap(findings -> findings);
    }

    private Finding missing(Node node, Set<Part> stillDown, Cluster cluster) {
        Finding finding;
        if (node.isSwitch()) {
            finding = finding(FindingKind.SWITCH_GONE, node, node.label() + " is no longer in the fabric.")
                    .weighing(Finding.STRONG)
                    .critical(true);
        } else if (node.host()
                .filter(host -> host.adapters().stream()
                        .anyMatch(other -> !other.equals(node)
                                && other.ports().stream()
                                        .anyMatch(port -> port.peer().isPresent() && !stillDown.contains(port.link()))))
                .isPresent()) {
            finding = finding(
                            FindingKind.LINK_IS_DOWN,
                            node,
                            node.label() + " is no longer in the fabric, while other adapters of its host are.")
                    .weighing(Finding.CLEAR);
        } else {
            boolean shutDown = cluster.restartsAt(node).stream().anyMatch(restart -> !restart.cameBack());
            finding = finding(FindingKind.HOST_GONE, node, node.label() + " is no longer in the fabric.")
                    .weighing(shutDown ? Finding.NONE : Finding.WEAK);
        }
        return finding.lasting(Finding.Span.FROM_THEN_ON);
    }

    private static Stream<Citation> citations(Departure departure) {
        return Stream.of(departure.lastSeen(), departure.listingWithout());
    }
}
