package org.ibtriage.parse.tool.ibdiagnet;

import java.util.Map;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.parse.tool.PortWords;
import org.ibtriage.parse.tool.Rates;
import org.ibtriage.value.LinkLayer;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.Speed;
import org.jspecify.annotations.Nullable;

/** The numbers by which ibdiagnet 2 writes a port's state, width and speed. */
final class PortCodes {
    private static final Map<Integer, Integer> LANES_BY_BIT = Map.of(1, 1, 2, 4, 4, 8, 8, 12, 16, 2);
    private static final Map<Integer, Speed> SPEED_BY_BIT = Map.of(
            0x1,
            Speed.SDR,
            0x2,
            Speed.DDR,
            0x4,
            Speed.QDR,
            0x10000,
            Speed.FDR10,
            0x100,
            Speed.FDR,
            0x200,
            Speed.EDR,
            0x400,
            Speed.HDR,
            0x800,
            Speed.NDR,
            0x1000000,
            Speed.XDR);

    private PortCodes() {}

    /** From a row of the table PORTS. */
    static PortStatus status(CsvTable.Row row) {
        return status(row.get("PortState"), row.get("PortPhyState"), rate(row, "Actv"))
                .withSupported(rate(row, "Sup"));
    }

    static PortStatus status(String state, String physical, LinkRate rate) {
        return PortStatus.UNKNOWN
                .withLinkLayer(LinkLayer.INFINIBAND)
                .withState(PortWords.state(state).orElse(null))
                .withPhysical(PortWords.physical(physical).orElse(null))
                .withRate(rate)
                .meaningful();
    }

    /** From the text of the network dumps: "4x" and "100". */
    static LinkRate rate(String width, String speed) {
        return new LinkRate(Rates.parse(width).lanes(), Rates.parse(speed).speed());
    }

    private static LinkRate rate(CsvTable.Row row, String suffix) {
        return new LinkRate(
                best(LANES_BY_BIT, row.code("LinkWidth" + suffix)), best(SPEED_BY_BIT, row.code("LinkSpeed" + suffix)));
    }

    /** Even an active speed can have two bits set, and the order of the bits is not that of the speeds. */
    private static <T extends Comparable<T>> @Nullable T best(Map<Integer, T> byBit, long mask) {
        T best = null;
        for (Map.Entry<Integer, T> bit : byBit.entrySet()) {
            if ((mask & bit.getKey()) != 0 && (best == null || bit.getValue().compareTo(best) > 0)) {
                best = bit.getValue();
            }
        }
        return best;
    }
}
