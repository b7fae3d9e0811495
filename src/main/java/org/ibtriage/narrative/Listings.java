package org.ibtriage.narrative;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.fabric.Fact;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Paths;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.fabric.Product;
import org.ibtriage.model.time.Source;
import org.ibtriage.narrative.advice.PartNames;
import org.ibtriage.observation.Detail;
import org.ibtriage.observation.Event;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.report.model.Inventory;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.model.Report;
import org.ibtriage.value.Guid;
import org.ibtriage.wording.Phrases;
import org.jspecify.annotations.Nullable;

/** The report's tables of what there is: devices, ports and input files. */
final class Listings {
    private static final Comparator<Node> BY_NAME = Comparator.comparing((Node node) -> !node.isSwitch())
            .thenComparing(Listings::name)
            .thenComparing(node -> node.device().orElse(""))
            .thenComparing(node -> node.guid().map(Guid::toString).orElse(""));

    private Listings() {}

    static Inventory inventory(Cluster cluster, SiteConfig config) {
        List<Node> nodes = cluster.fabric().nodes().stream()
                .filter(node -> node.listed() && node.departure().isEmpty())
                .sorted(BY_NAME)
                .toList();
        List<Inventory.Device> devices = nodes.stream()
                .filter(node -> node.kind().isPresent())
                .map(node -> new Inventory.Device(
                        node.kind().orElseThrow(),
                        name(node),
                        node.device().orElse(null),
                        node.guid().orElse(null),
                        node.product().map(Product::name).orElse(text(node.detail(Detail.MODEL))),
                        text(node.detail(Detail.PART_NUMBER)),
                        text(node.detail(Detail.FIRMWARE)),
                        text(node.detail(Detail.BOARD_ID)),
                        text(node.detail(Detail.SERIAL)),
                        node.name().flatMap(config::rackOf).orElse(null)))
                .toList();
        List<Inventory.HostSoftware> hosts = cluster.fabric().hosts().stream()
                .filter(host -> Stream.of(Detail.KERNEL, Detail.DRIVER, Detail.MPI, Detail.MEMLOCK)
                        .anyMatch(detail -> host.detail(detail).isPresent()))
                .sorted(Comparator.comparing(Host::label))
                .map(host -> new Inventory.HostSoftware(
                        host.label(),
                        text(host.detail(Detail.KERNEL)),
                        text(host.detail(Detail.DRIVER)),
                        text(host.detail(Detail.MPI).or(() -> host.detail(Detail.UCX))),
                        text(host.detail(Detail.MEMLOCK))))
                .toList();
        List<Inventory.Cable> cables = nodes.stream()
                .flatMap(node -> node.ports().stream())
                .flatMap(port -> port.module().stream()
                        .map(cable -> new Inventory.Cable(
                                name(port.owner()),
                                port.owner().device().orElse(null),
                                port.isNumbered() ? port.number() : null,
                                cable.vendor(),
                                cable.partNumber(),
                                cable.serial(),
                                cable.type(),
                                cable.length(),
                                port.owner().name().flatMap(config::rackOf).orElse(null))))
                .toList();
        String version = cluster.events(EventKind.SM_STARTED).stream()
                .flatMap(start ->
                        start
                                .field(Event.Field.VERSION)
                                .map(number -> start.event().stack() + " " + number)
                                .stream())
                .reduce((earlier, later) -> later)
                .map(name -> ", " + name)
                .orElse("");
        List<String> managers = cluster.fabric().managers().stream()
                .filter(manager -> manager.seen().role() != Observation.SubnetManagerSeen.Role.UNKNOWN)
                .map(manager -> PartNames.owner(manager.where()) + " ("
                        + manager.seen().role().name().toLowerCase(Locale.ROOT)
                        + (manager.seen().role() == Observation.SubnetManagerSeen.Role.MASTER ? version : "") + ")")
                .distinct()
                .sorted()
                .toList();
        return new Inventory(devices, hosts, cables, managers, Leaves.of(cluster));
    }

    private static @Nullable String text(Optional<Fact<String>> fact) {
        return fact.map(Fact::value).orElse(null);
    }

    private static String name(Node node) {
        return node.name().or(node::description).or(node::device).orElseGet(node::label);
    }

    static List<PortRow> ports(Cluster cluster) {
        List<Node> nodes = cluster.fabric().nodes().stream()
                .filter(Node::listed)
                .sorted(BY_NAME)
                .toList();
        Map<Node, Integer> ids = new HashMap<>();
        nodes.forEach(node -> ids.put(node, ids.size()));
        return nodes.stream()
                .flatMap(node -> node.ports().stream())
                .map(port -> row(port, ids, cluster.paths()))
                .toList();
    }

    private static PortRow row(Port port, Map<Node, Integer> ids, Paths paths) {
        Node node = port.owner();
        boolean vanished = node.departure().isPresent();
        PortRow.Peer peer = (vanished ? port.cable() : port.peer())
                .filter(far -> ids.containsKey(far.owner()))
                .map(far -> new PortRow.Peer(
                        name(far.owner()),
                        ids.getOrDefault(far.owner(), -1),
                        far.owner().guid().orElse(null),
                        far.number(),
                        far.lid().orElse(null)))
                .orElse(null);
        PortStatus status = port.status();
        return new PortRow(
                name(node),
                ids.getOrDefault(node, -1),
                node.kind().orElse(null),
                paths.level(node),
                vanished,
                node.guid().orElse(null),
                port.guid().orElse(null),
                port.isNumbered() ? port.number() : null,
                port.lid().orElse(null),
                node.device().orElse(null),
                status.state(),
                status.rate(),
                status.linkLayer(),
                peer,
                port.counters().latest());
    }

    static List<Report.InputFile> inputs(ParsedInput parsedInput, Cluster cluster, When when) {
        Map<String, List<Source>> sources = cluster.sources().stream().collect(Collectors.groupingBy(Source::file));
        return parsedInput.files().stream()
                .sorted(Comparator.comparing(ParsedFile::file))
                .map(file -> {
                    List<Source> own = sources.getOrDefault(file.file(), List.of());
                    String hosts = Phrases.list(own.stream()
                            .flatMap(source -> source.hostNames().stream())
                            .distinct()
                            .sorted()
                            .toList());
                    String covers = Stream.concat(
                                    Stream.of(hosts),
                                    when
                                            .brief(own.stream().flatMap(source -> source.span().stream()))
                                            .or(() -> Optional.of("undated"))
                                            .stream())
                            .filter(text -> !text.isEmpty())
                            .collect(Collectors.joining("; "));
                    return new Report.InputFile(
                            file.file(),
                            Report.InputFile.Status.valueOf(file.status().name()),
                            file.reason(),
                            own.stream().map(Source::format).distinct().sorted().toList(),
                            own.isEmpty() ? null : covers,
                            file.sha256());
                })
                .toList();
    }
}
