package org.ibtriage.parse.tool.diags;

import org.ibtriage.observation.PortStatus;
import org.ibtriage.observation.Ref;
import org.ibtriage.parse.tool.Memo;
import org.ibtriage.value.Guid;
import org.ibtriage.value.LinkLayer;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.NodeKind;
import org.ibtriage.value.PhysicalState;
import org.jspecify.annotations.Nullable;

/** What holds for a port whichever tool prints it. */
final class Ports {
    /** A management query for this port gives the sum over all ports. */
    static final int ALL = 255;

    private static final int MOST_ADAPTER_PORTS = 8;
    private static final Memo<LinkRate, PortStatus> DISCOVERED = new Memo<>(rate -> PortStatus.UNKNOWN
            .withPhysical(PhysicalState.LINK_UP)
            .withLinkLayer(LinkLayer.INFINIBAND)
            .withRate(rate));

    private Ports() {}

    /** Of a port on a chassis; null without a number. */
    static @Nullable String externalLabel(String number) {
        return number.isEmpty() ? null : "ext " + number;
    }

    static boolean onlySwitchesHave(int port) {
        return port > MOST_ADAPTER_PORTS;
    }

    /** Adds the port number, and the kind of node where the number gives it away. */
    static Ref numbered(Ref node, @Nullable Integer port) {
        Ref ref = node.withPort(port);
        return node.kind() == null && port != null && onlySwitchesHave(port) ? ref.withKind(NodeKind.SWITCH) : ref;
    }

    /** In a query, port 0 of an adapter means "the port that has this LID", so only a switch's is a port number. */
    static Ref queried(Ref node, int port) {
        return port == 0 && node.kind() != NodeKind.SWITCH ? node : numbered(node, port);
    }

    /** The GUID that the tools print for a port is the node's for a switch, and the port's own for an adapter. */
    static Ref identified(@Nullable NodeKind kind, @Nullable Guid guid) {
        Ref node = Ref.NONE.withKind(kind);
        return kind == NodeKind.ADAPTER ? node.withPortGuid(guid) : node.withGuid(guid);
    }

    static boolean isNamed(Ref port) {
        return port.guid() != null || port.portGuid() != null || port.lid() != null || port.description() != null;
    }

    /** A link that discovery crossed: it is trained, though it may not be Active. */
    static PortStatus discovered(LinkRate rate) {
        return DISCOVERED.read(rate);
    }
}
