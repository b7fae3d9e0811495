package org.ibtriage.model.fabric;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibtriage.model.time.Source;
import org.ibtriage.model.time.TimeRange;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.Section;
import org.ibtriage.value.NodeKind;
import org.ibtriage.value.PortState;
import org.jspecify.annotations.Nullable;

/** The nodes, ports and links, as the newest topology has them, with what older ones add. */
public final class Fabric {
    /** Totals as report.json defines them. */
    public record Size(int switches, int adapters, int links) {}

    /** A subnet manager as one tool saw it. */
    public record Manager(Part where, Observation.SubnetManagerSeen seen, Source source) {}

    /** A run of a tool that read the counters of a whole subnet. */
    public record Sweep(Observation.CountersSwept summary, Source source) {}

    final List<Source> listings = new ArrayList<>();
    final List<Observation.FabricCounted> totals = new ArrayList<>();
    final List<Manager> managers = new ArrayList<>();
    final List<Sweep> sweeps = new ArrayList<>();
    final Map<Source, Part> origins = new LinkedHashMap<>();
    private final Forwarding forwarding = new Forwarding(this);
    boolean comparedTopologies;
    CablingPlan plan = CablingPlan.NONE;
    private final Identities identities;
    private @Nullable List<Port> settledPorts;
    private List<Port> links = List.of();
    private boolean severalSubnets;
    private Size size = new Size(0, 0, 0);

    Fabric(Identities identities) {
        this.identities = identities;
    }

    public List<Node> nodes() {
        return identities.nodes();
    }

    public List<Host> hosts() {
        return identities.hosts.all();
    }

    /** Finds a host by its name, an address or the name of a pod on it. */
    public Optional<Host> hostCalled(String name) {
        return identities.hosts.find(name);
    }

    /** Every short name, address and pod's name that {@link #hostCalled} finds. */
    public Map<String, Host> hostsByName() {
        return identities.hosts.byEveryName();
    }

    public Stream<Port> ports() {
        return settledPorts != null
                ? settledPorts.stream()
                : nodes().stream().mapMulti((node, ports) -> node.ports.values().forEach(ports));
    }

    /** One port for each link, cabled or not: its leading end. */
    public Stream<Port> links() {
        return links.stream();
    }

    /** To be called once every file has had its say about the hardware. */
    void settle() {
        settledPorts = ports().toList();
        Planes.joinChips(nodes());
        severalSubnets = nodes().stream()
                        .map(node -> node.subnet)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count()
                > 1;
        links = ports().filter(port -> port.leadingEnd().equals(port)).toList();
        size = count();
    }

    public boolean hasSeveralSubnets() {
        return severalSubnets;
    }

    /** Whether some tool listed a whole subnet. */
    public boolean isListedWhole() {
        return !listings.isEmpty();
    }

    /** Whether the part is an Ethernet port in a cluster whose InfiniBand topology is known, and so not what is asked about. */
    public boolean isBeside(Part part) {
        boolean ethernet = part instanceof Port port
                ? port.isEthernet()
                : part.node()
                        .flatMap(Node::netdev)
                        .filter(name -> !name.startsWith("ib"))
                        .isPresent();
        return ethernet && part.facing().isEmpty() && isListedWhole();
    }

    /** Whether there are two dated listings of one subnet. */
    public boolean hasOlderTopology() {
        return comparedTopologies;
    }

    /** Whether a tool saw the link up after that time; an undated reading counts as later. */
    public boolean isUpAfter(Part link, @Nullable TimeRange time) {
        boolean up = link instanceof Port port
                && port.status.state() != PortState.DOWN
                && !port.sightings.isEmpty()
                && port.departure == null;
        boolean seenEarlier = time != null
                && !listings.isEmpty()
                && listings.stream()
                        .allMatch(listing -> listing.span()
                                .filter(span -> span.to().isBefore(time.from()))
                                .isPresent());
        return up && !seenEarlier;
    }

    public List<Manager> managers() {
        return Collections.unmodifiableList(managers);
    }

    /** Where the master subnet manager runs, if tools saw exactly one. */
    public Optional<Part> master() {
        List<Part> masters = managers.stream()
                .filter(manager -> manager.seen.role() == Observation.SubnetManagerSeen.Role.MASTER)
                .map(manager -> manager.where.narrowed())
                .distinct()
                .toList();
        return masters.size() == 1 ? Optional.of(masters.get(0)) : Optional.empty();
    }

    public List<Sweep> sweeps() {
        return Collections.unmodifiableList(sweeps);
    }

    /** Without cables unless the user gave one. */
    public CablingPlan plan() {
        return plan;
    }

    public Forwarding forwarding() {
        return forwarding;
    }

    /** The node at the end of a directed route such as 0,1,3, which lists the exit port at each hop from its writer. */
    public Optional<Part> atEndOfRoute(String route, Source writer) {
        return lastExitOf(route, writer)
                .flatMap(Port::cable)
                .map(port -> port.owner().isSwitch() ? port.owner() : port);
    }

    /** The port by which a directed route reaches its end, whether or not the node there is known. */
    public Optional<Port> lastExitOf(String route, Source writer) {
        Stream<Part> starts = writer.kind() == Section.Kind.TOOL ? origins.values().stream() : master().stream();
        List<Node> possible =
                starts.flatMap(start -> start.node().stream()).distinct().toList();
        if (possible.size() != 1 || !route.matches("0(,\\d{1,3})+")) {
            return Optional.empty();
        }
        Optional<Node> node = Optional.of(possible.get(0));
        Optional<Port> left = Optional.empty();
        for (int exit : Pattern.compile(",")
                .splitAsStream(route)
                .skip(1)
                .map(Integer::valueOf)
                .toList()) {
            left = node.flatMap(at -> at.port(exit));
            node = left.flatMap(Port::cable).map(Port::owner);
        }
        return left;
    }

    /** The port from which the subnet, or else any, was last listed, where the tools are known to work. */
    public Optional<Part> origin(Optional<String> subnet) {
        return origins.entrySet().stream()
                .filter(origin -> subnet.isEmpty() || origin.getKey().subnet().equals(subnet))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    public Size size() {
        return size;
    }

    private Size count() {
        List<Node> present = nodes().stream()
                .filter(node -> node.listed && node.departure == null && (node.subnet != null || !isListedWhole()))
                .toList();
        int switches = (int) present.stream().filter(Node::isSwitch).count();
        int adapters = (int)
                present.stream().filter(node -> node.kind == NodeKind.ADAPTER).count();
        int links = (int) links().filter(port -> port.peer().isPresent() && !port.sightings.isEmpty())
                .count();
        return isListedWhole()
                ? new Size(switches, adapters, links)
                : new Size(
                        stated(Observation.FabricCounted::switches, switches),
                        stated(Observation.FabricCounted::adapters, adapters),
                        stated(Observation.FabricCounted::links, links));
    }

    private int stated(Function<Observation.FabricCounted, @Nullable Integer> total, int seen) {
        return totals.stream()
                .map(total)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(seen);
    }
}
