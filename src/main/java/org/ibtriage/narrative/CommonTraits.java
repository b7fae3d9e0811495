package org.ibtriage.narrative;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.diagnosis.Incident;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.fabric.Fact;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.HostGroup;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Product;
import org.ibtriage.observation.Detail;
import org.ibtriage.observation.Observation;
import org.ibtriage.rules.FindingKind;
import org.ibtriage.value.Severity;
import org.ibtriage.wording.Phrases;

/** When some hosts fail and their like do not: what the failing ones share. */
record CommonTraits(Cluster cluster, SiteConfig config) {
    private static final int WARMER = 10;

    private record Trait(String phrase, Function<Node, Optional<String>> of) {}

    List<String> of(List<Incident> incidents) {
        List<Node> failing = incidents.stream()
                .filter(incident -> incident.severity() != Severity.INFO)
                .flatMap(CommonTraits::adapters)
                .distinct()
                .toList();
        Stream<String> rails =
                incidents.stream().flatMap(incident -> rail(incident).stream()).distinct();
        if (failing.stream().map(Node::host).distinct().count() < 2) {
            return rails.toList();
        }
        Set<Node> failed = new HashSet<>(failing);
        List<Node> sound = cluster.fabric().nodes().stream()
                .filter(node -> node.host().isPresent() && !failed.contains(node))
                .toList();
        String who = "The " + failing.size() + " failing adapters ("
                + Phrases.list(failing.stream().map(Node::label).toList())
                + (failing.size() == 2 ? ") both " : ") all ");
        return Stream.of(
                        rails,
                        traits().flatMap(trait -> shared(trait, failing, sound).stream())
                                .map(text -> who + text),
                        heat(failing, sound).map(text -> who + text).stream())
                .flatMap(texts -> texts)
                .toList();
    }

    /** Of all the incidents' patterns: this one's rail, and what the failing adapters share if it has one of them. */
    static List<String> bearingOn(Incident own, List<Incident> all, List<String> patterns) {
        Set<String> rails =
                all.stream().flatMap(incident -> rail(incident).stream()).collect(Collectors.toSet());
        boolean atAnAdapter = adapters(own).findAny().isPresent();
        Optional<String> ownRail = rail(own);
        return patterns.stream()
                .filter(pattern -> rails.contains(pattern) ? ownRail.equals(Optional.of(pattern)) : atAnAdapter)
                .toList();
    }

    private static Stream<Node> adapters(Incident incident) {
        return incident.explanation().candidate().ends().stream()
                .flatMap(end -> end instanceof HostGroup group ? group.members().stream() : Stream.of(end))
                .flatMap(end -> end instanceof Host host ? host.adapters().stream() : end.node().stream())
                .filter(node -> !node.isSwitch());
    }

    private Stream<Trait> traits() {
        return Stream.of(
                new Trait("run firmware ", node -> node.detail(Detail.FIRMWARE).map(Fact::value)),
                new Trait("have board ID ", node -> node.detail(Detail.BOARD_ID).map(Fact::value)),
                new Trait("are of type ", node -> node.product().map(Product::name)),
                new Trait(
                        "hang on ",
                        node -> node.facing().stream()
                                .findFirst()
                                .map(port -> port.owner().label())),
                new Trait("sit at PCI address ", node -> node.pci().map(Node::slot)),
                new Trait("are their host's ", Node::device),
                new Trait("stand in ", node -> node.name().flatMap(config::rackOf)),
                new Trait(
                        "use cables of type ",
                        node -> node.ports().stream()
                                .flatMap(port -> port.module().stream())
                                .map(Observation.CableSeen::partNumber)
                                .filter(Objects::nonNull)
                                .findFirst()),
                new Trait(
                        "run driver ",
                        node -> node.host()
                                .flatMap(host -> host.detail(Detail.DRIVER))
                                .map(Fact::value)),
                new Trait(
                        "run kernel ",
                        node -> node.host()
                                .flatMap(host -> host.detail(Detail.KERNEL))
                                .map(Fact::value)));
    }

    /** A trait tells something if all that fail have it and at most half of the others do. */
    private static Optional<String> shared(Trait trait, List<Node> failing, List<Node> sound) {
        List<Optional<String>> values =
                failing.stream().map(trait.of).distinct().toList();
        if (values.size() != 1 || values.get(0).isEmpty()) {
            return Optional.empty();
        }
        List<String> others =
                sound.stream().flatMap(node -> trait.of.apply(node).stream()).toList();
        return values.get(0)
                .filter(value -> !others.isEmpty() && 2 * Collections.frequency(others, value) <= others.size())
                .map(value -> trait.phrase + value + "; of the " + Phrases.count(others.size(), "other") + ", "
                        + Phrases.number(Collections.frequency(others, value)) + " do.");
    }

    private static Optional<String> heat(List<Node> failing, List<Node> sound) {
        double[] hot = temperatures(failing);
        double[] others = temperatures(sound);
        boolean warmer =
                hot.length == failing.size() && others.length > 0 && hot[0] >= others[others.length / 2] + WARMER;
        return warmer
                ? Optional.of("measure " + Phrases.decimal(hot[0]) + " °C or more; the others typically measure "
                        + Phrases.decimal(others[others.length / 2]) + " °C.")
                : Optional.empty();
    }

    private static double[] temperatures(List<Node> nodes) {
        return nodes.stream()
                .flatMap(node -> node.detail(Detail.TEMPERATURE).stream())
                .mapToDouble(heat -> Double.parseDouble(heat.value()))
                .sorted()
                .toArray();
    }

    /** On hosts with several adapters, failures that all leave by the same one point to that rail. */
    private static Optional<String> rail(Incident incident) {
        List<Node> witnesses = incident.findings()
                .filter(finding -> finding.sign() == FindingKind.NO_ANSWER)
                .flatMap(finding -> Stream.ofNullable(finding.witness()))
                .flatMap(witness -> witness.node().stream())
                .distinct()
                .toList();
        Map<String, Long> rails = witnesses.stream()
                .flatMap(witness -> witness.device().stream())
                .collect(Collectors.groupingBy(device -> device, TreeMap::new, Collectors.counting()));
        boolean several = witnesses.stream()
                        .anyMatch(witness -> witness.host()
                                .filter(host -> host.adapters().size() > 1)
                                .isPresent())
                || rails.keySet().stream().anyMatch(device -> !device.endsWith("0"));
        if (witnesses.size() < 2 || !several || rails.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                rails.size() == 1
                        ? (witnesses.size() == 2 ? "Both" : "All " + witnesses.size()) + " senders failed on "
                                + Phrases.list(rails.keySet())
                                + " and on no other adapter, which points to that rail: its switches, or its adapter at the peer."
                        : "The failures are spread over several rails: "
                                + Phrases.list(rails.entrySet().stream()
                                        .map(rail -> rail.getKey() + " on " + Phrases.count(rail.getValue(), "host"))
                                        .toList())
                                + ". That points to a host more than to one cable.");
    }
}
