package org.ibtriage.report.data;

import java.util.List;
import java.util.Map;
import org.ibtriage.report.model.PortRow;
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

/** An invented fabric: one switch, two hosts, an empty port, and a host that is gone. */
final class Ports {
    private static final LinkRate HDR = new LinkRate(4, Speed.HDR);
    private static final LinkRate NARROW = new LinkRate(1, Speed.HDR);

    static final List<PortRow> SMALL = List.of(
            port("leaf1", 0, 1, HDR, peer("cn01", 1, 1), reading(Counter.SYMBOL_ERRORS, 65535, false)),
            port("leaf1", 0, 2, NARROW, peer("cn02", 2, 1), reading(Counter.SYMBOL_ERRORS, 3, false)),
            port("leaf1", 0, 3, LinkRate.UNKNOWN, null, Map.of()),
            port("cn01", 1, 1, HDR, peer("leaf1", 0, 1), reading(Counter.XMIT_WAIT, (1L << 53) + 1, true)),
            port("cn02", 2, 1, NARROW, peer("leaf1", 0, 2), reading(Counter.XMIT_DATA, -2, true)),
            new PortRow(
                    "cn03", 3, NodeKind.ADAPTER, 0, true, null, null, 1, null, null, null, HDR, null, null, Map.of()));

    private Ports() {}

    static PortRow port(
            String node, int id, int port, LinkRate rate, PortRow.Peer peer, Map<Counter, Reading> counters) {
        boolean isSwitch = id == 0;
        return new PortRow(
                node,
                id,
                isSwitch ? NodeKind.SWITCH : NodeKind.ADAPTER,
                isSwitch ? 1 : 0,
                false,
                guid(id),
                null,
                port,
                new Lid(id + 1),
                isSwitch ? null : "mlx5_0",
                peer == null ? PortState.DOWN : PortState.ACTIVE,
                rate,
                LinkLayer.INFINIBAND,
                peer,
                counters);
    }

    private static PortRow.Peer peer(String node, int id, int port) {
        return new PortRow.Peer(node, id, guid(id), port, new Lid(id + 1));
    }

    private static Guid guid(int id) {
        return new Guid(0xe41d2d0300000000L + id);
    }

    private static Map<Counter, Reading> reading(Counter counter, long value, boolean wide) {
        return Map.of(counter, new Reading(counter, value, wide, new Citation("counters.txt", 1, "")));
    }
}
