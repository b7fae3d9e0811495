package org.ibtriage.model.fabric;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ibtriage.observation.Detail;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.Ref;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Lid;
import org.ibtriage.value.NodeKind;
import org.jspecify.annotations.Nullable;

/** A switch chip or an adapter. */
public final class Node implements Part {
    private final int id;
    final NavigableMap<Integer, Port> ports = new TreeMap<>();
    final Map<Detail, Fact<String>> details = new EnumMap<>(Detail.class);

    @Nullable
    NodeKind kind;

    @Nullable
    Guid guid;

    @Nullable
    Lid lid;

    @Nullable
    String description;

    @Nullable
    String switchName;

    @Nullable
    Host host;

    @Nullable
    String device;

    @Nullable
    String netdev;

    @Nullable
    String pci;

    @Nullable
    String subnet;

    boolean ambiguousName;
    /** Listed by a tool, and not merely mentioned in a log. */
    boolean listed;

    @Nullable
    Departure departure;

    Observation.@Nullable PcieLinkSeen pcie;

    /** Set for the chips of an XDR switch. */
    @Nullable
    List<Node> chips;

    /** A switch that only the cabling plan has. */
    public static Node absentSwitch(String name) {
        Node node = new Node(-1);
        node.kind = NodeKind.SWITCH;
        node.switchName = name;
        return node;
    }

    Node(int id) {
        this.id = id;
    }

    public int id() {
        return id;
    }

    public Optional<NodeKind> kind() {
        return Optional.ofNullable(kind);
    }

    public boolean isSwitch() {
        return kind == NodeKind.SWITCH;
    }

    /** The chips that are the planes of one switch; otherwise just this node. */
    public List<Node> chips() {
        return chips == null ? List.of(this) : chips;
    }

    /** The node that stands for all planes of a switch. */
    public Node box() {
        return chips == null ? this : chips.get(0);
    }

    /** The in-network computing engine of a switch, which tools list as an adapter. */
    public boolean isAggregationNode() {
        return description != null && NodeKind.namesAggregationNode(description);
    }

    /** The node GUID or, failing that, a port's, by which tools find the node just as well. */
    public Optional<Guid> guid() {
        return Optional.ofNullable(guid)
                .or(() -> ports.values().stream()
                        .flatMap(port -> port.guid().stream())
                        .findFirst());
    }

    public Optional<Lid> lid() {
        return Optional.ofNullable(lid)
                .or(() -> ports.size() == 1 ? ports.firstEntry().getValue().lid() : Optional.empty());
    }

    public Optional<String> description() {
        return Optional.ofNullable(description);
    }

    public Optional<String> device() {
        return Optional.ofNullable(device);
    }

    public Optional<String> netdev() {
        return Optional.ofNullable(netdev);
    }

    public Optional<String> pci() {
        return Optional.ofNullable(pci);
    }

    @Override
    public Optional<String> subnet() {
        return Optional.ofNullable(subnet);
    }

    public Optional<Fact<String>> detail(Detail detail) {
        return Optional.ofNullable(details.get(detail));
    }

    public Optional<Product> product() {
        return Product.of(this);
    }

    public Optional<Observation.PcieLinkSeen> pcie() {
        return pcie == null && details.containsKey(Detail.PCIE_SPEED) ? pcieFromDetails() : Optional.ofNullable(pcie);
    }

    private Optional<Observation.PcieLinkSeen> pcieFromDetails() {
        List<Fact<String>> parts = Stream.of(
                        Detail.PCIE_SPEED, Detail.PCIE_LANES, Detail.PCIE_CAPABLE_SPEED, Detail.PCIE_CAPABLE_LANES)
                .flatMap(detail -> detail(detail).stream())
                .toList();
        double[] values = parts.stream()
                .mapToDouble(part -> Double.parseDouble(part.value()))
                .toArray();
        return values.length < 4
                ? Optional.empty()
                : Optional.of(new Observation.PcieLinkSeen(
                        Ref.NONE,
                        values[0],
                        (int) values[1],
                        values[2],
                        (int) values[3],
                        parts.get(values[0] < values[2] ? 0 : 1).citation()));
    }

    public boolean listed() {
        return listed;
    }

    /** Present if only an older topology has this node. */
    public Optional<Departure> departure() {
        return Optional.ofNullable(departure);
    }

    /** The name of the switch, or of the adapter's host. */
    public Optional<String> name() {
        return host().flatMap(Host::name)
                .or(() -> detail(Detail.SITE_NAME).map(Fact::value))
                .or(() -> Optional.ofNullable(switchName));
    }

    /** Two functions of one card are separate nodes, but break together. */
    public boolean sharesCardWith(Node other) {
        return equals(other)
                || (host != null
                        && host.equals(other.host)
                        && pci != null
                        && other.pci != null
                        && slot(pci).equals(slot(other.pci)));
    }

    /** One line calls an adapter by its PCI address and another by its device, and nothing ties the two or parts them. */
    public boolean mayBe(Node other) {
        return !equals(other)
                && host != null
                && host.equals(other.host)
                && Stream.<Function<Node, Optional<?>>>of(Node::guid, Node::device, Node::pci, Node::netdev)
                        .noneMatch(name -> name.apply(this).isPresent()
                                && name.apply(other).isPresent());
    }

    /** A PCI address without its function. */
    public static String slot(String pci) {
        int dot = pci.lastIndexOf('.');
        return dot < 0 ? pci : pci.substring(0, dot);
    }

    @Override
    public String label() {
        Optional<String> name = name();
        if (isSwitch()) {
            if (name.isPresent() && !ambiguousName) {
                return "switch " + name.get();
            }
            return number().map(value -> "the switch at " + value).orElse("the switch");
        }
        String own = device().or(this::netdev).or(this::pci).orElse(null);
        if (name.isPresent()) {
            boolean alone = host == null || host.adapters().size() == 1;
            return alone ? name.get() : own == null ? description().orElse(name.get()) : name.get() + " " + own;
        }
        if (own != null) {
            return "adapter " + own;
        }
        return number().map(value -> (kind == null ? "the device at " : "the adapter at ") + value)
                .or(this::description)
                .orElse("an adapter");
    }

    private Optional<String> number() {
        return lid().map(value -> "LID " + value).or(() -> guid().map(Guid::toString));
    }

    @Override
    public List<Port> ports() {
        return List.copyOf(ports.values());
    }

    public Optional<Port> port(int number) {
        return Optional.ofNullable(ports.get(number));
    }

    @Override
    public Optional<Host> host() {
        return Optional.ofNullable(host);
    }

    @Override
    public Optional<Node> node() {
        return Optional.of(this);
    }

    @Override
    public boolean contains(Part other) {
        return equals(other.node().orElse(null));
    }

    @Override
    public String toString() {
        return label();
    }
}
