package org.ibtriage.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.ibtriage.report.model.Inventory;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Lid;
import org.ibtriage.value.LinkLayer;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.NodeKind;
import org.ibtriage.value.PortState;
import org.ibtriage.value.Reading;
import org.ibtriage.value.Speed;

/** An invented fat tree: hosts gpu001…, leaves leaf01… with 12 hosts each, spines, and cores above 36 leaves. */
public final class SampleFabric {
    private static final int HOSTS_PER_LEAF = 12;
    private static final int LEAVES_PER_POD = 36;
    private static final int SPINES_PER_POD = 2;
    private static final int CORES = 4;
    private static final LinkRate RATE = new LinkRate(4, Speed.HDR);
    private static final Citation COUNTERS = new Citation("fabric/mlx5_0-1/ibqueryerrors-2.txt", 7, "GUID … port 1:");

    private record Node(String name, int id, int level) {
        NodeKind kind() {
            return level == 0 ? NodeKind.ADAPTER : NodeKind.SWITCH;
        }

        Guid guid() {
            return new Guid((level == 0 ? 0x0c42a10300500000L : 0x1c34da0300700000L) + id * 16L);
        }

        Lid lid() {
            return new Lid(id + 1);
        }
    }

    private record Link(Node lower, int lowerPort, Node upper, int upperPort) {}

    private final Map<String, Node> nodes = new java.util.LinkedHashMap<>();
    private final List<Link> links = new ArrayList<>();
    private final Map<Node, Integer> portsUsed = new HashMap<>();
    private final Map<String, Map<Counter, Long>> errors = new HashMap<>();
    private String vanished = "";

    public SampleFabric(int hosts) {
        int leaves = (hosts + HOSTS_PER_LEAF - 1) / HOSTS_PER_LEAF;
        int pods = (leaves + LEAVES_PER_POD - 1) / LEAVES_PER_POD;
        for (int host = 0; host < hosts; host++) {
            connect(node("gpu%03d", host, 0), node("leaf%02d", host / HOSTS_PER_LEAF, 1));
        }
        for (int leaf = 0; leaves > 1 && leaf < leaves; leaf++) {
            for (int spine = 0; spine < SPINES_PER_POD; spine++) {
                connect(
                        node("leaf%02d", leaf, 1),
                        node("spine%02d", leaf / LEAVES_PER_POD * SPINES_PER_POD + spine, 2));
            }
        }
        for (int spine = 0; pods > 1 && spine < pods * SPINES_PER_POD; spine++) {
            for (int core = 0; core < CORES; core++) {
                connect(node("spine%02d", spine, 2), node("core%02d", core, 3));
            }
        }
    }

    public SampleFabric with(String node, int port, Counter counter, long value) {
        errors.computeIfAbsent(node + "/" + port, key -> new HashMap<>()).put(counter, value);
        return this;
    }

    /** The switch and its hosts are then only in an older topology. */
    public SampleFabric without(String leaf) {
        vanished = leaf;
        return this;
    }

    public Suspect.End end(String name, Integer port) {
        Node node = nodes.get(name);
        return node.level == 0
                ? new Suspect.End(
                        name,
                        name + " mlx5_0",
                        node.guid(),
                        port,
                        node.lid(),
                        "mlx5_0",
                        "ib0",
                        "0000:41:00.0",
                        null,
                        null,
                        "B07",
                        "MT2214VS04471")
                : new Suspect.End(
                        name,
                        "MF0;" + name + ":MQM8700/U1",
                        node.guid(),
                        port,
                        node.lid(),
                        null,
                        null,
                        null,
                        null,
                        port == null ? null : "IB1/" + port,
                        "B06",
                        null);
    }

    public Report.FabricSize size() {
        int switches =
                (int) nodes.values().stream().filter(node -> node.level > 0).count();
        return new Report.FabricSize(switches, nodes.size() - switches, links.size());
    }

    public List<PortRow> ports() {
        List<PortRow> rows = new ArrayList<>();
        for (Link link : links) {
            boolean lowerGone =
                    link.lower.name.equals(vanished) || (link.lower.level == 0 && link.upper.name.equals(vanished));
            rows.add(row(link.lower, link.lowerPort, link.upper, link.upperPort, lowerGone));
            rows.add(row(link.upper, link.upperPort, link.lower, link.lowerPort, link.upper.name.equals(vanished)));
        }
        return rows;
    }

    public Inventory inventory() {
        List<Inventory.Device> devices = new ArrayList<>();
        List<Inventory.HostSoftware> hosts = new ArrayList<>();
        List<Inventory.Cable> cables = new ArrayList<>();
        for (Node node : nodes.values()) {
            if (node.level > 0) {
                devices.add(new Inventory.Device(
                        node.kind(), node.name, null, node.guid(), "MQM8700", null, "27.2010.6102", null, null, "B06"));
                continue;
            }
            String firmware = node.name.equals("gpu009") ? "20.31.1014" : "20.39.1002";
            devices.add(new Inventory.Device(
                    node.kind(),
                    node.name,
                    "mlx5_0",
                    node.guid(),
                    "ConnectX-6",
                    null,
                    firmware,
                    "MT_0000000223",
                    null,
                    null));
            hosts.add(new Inventory.HostSoftware(
                    node.name, "5.14.0-427.13.1.el9_4", "MLNX_OFED 23.10-2.1.3", "Open MPI 4.1.6", "unlimited"));
            cables.add(new Inventory.Cable(
                    node.name,
                    "mlx5_0",
                    1,
                    "Mellanox",
                    "MCP1650-H002E26",
                    "MT2214VS0" + (4455 + node.id),
                    "copper",
                    "2 m",
                    null));
        }
        return new Inventory(
                devices,
                hosts,
                cables,
                List.of("OpenSM 5.17.0 on gpu001, master"),
                List.of(new Inventory.Leaf("leaf01", new Guid(0x10), "mlx5_0", 16, 8, 3200.0, 1600.0)));
    }

    private PortRow row(Node node, int port, Node peer, int peerPort, boolean gone) {
        Map<Counter, Reading> counters = new EnumMap<>(Counter.class);
        Map<Counter, Long> own = errors.getOrDefault(node.name + "/" + port, Map.of());
        for (Counter counter : Counter.values()) {
            if (counter.group() == Counter.Group.ERROR) {
                long usual = counter == Counter.XMIT_WAIT ? (node.id * 7919L + port * 104729L) % 900_000 : 0;
                long value = Objects.requireNonNullElse(own.get(counter), usual);
                counters.put(counter, new Reading(counter, value, false, COUNTERS));
            }
        }
        return new PortRow(
                node.name,
                node.id,
                node.kind(),
                node.level,
                gone,
                node.guid(),
                node.level == 0 ? new Guid(node.guid().value() + 0x10_0000_0000L) : null,
                port,
                node.lid(),
                node.level == 0 ? "mlx5_0" : null,
                PortState.ACTIVE,
                RATE,
                LinkLayer.INFINIBAND,
                new PortRow.Peer(peer.name, peer.id, peer.guid(), peerPort, peer.lid()),
                counters);
    }

    private Node node(String format, int index, int level) {
        String name = String.format(Locale.ROOT, format, index + 1);
        int id = nodes.size();
        return nodes.computeIfAbsent(name, key -> new Node(name, id, level));
    }

    private void connect(Node lower, Node upper) {
        links.add(new Link(
                lower, portsUsed.merge(lower, 1, Integer::sum), upper, portsUsed.merge(upper, 1, Integer::sum)));
    }
}
