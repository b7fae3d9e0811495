package org.ibtriage.value;

import java.util.Optional;
import java.util.stream.Stream;

/** The signalling generation of one lane, slowest first. */
public enum Speed {
    SDR(2.5),
    DDR(5),
    QDR(10),
    FDR10(10),
    FDR(14),
    EDR(25),
    HDR(50),
    NDR(100),
    XDR(200);

    private final double laneGbps;

    Speed(double laneGbps) {
        this.laneGbps = laneGbps;
    }

    /** The nominal figure, from which ibstat computes its Rate. */
    public double laneGbps() {
        return laneGbps;
    }

    /** Accepts the nominal and the exact figure (25 and 25.78125). 10 is QDR: FDR10 needs its name. */
    public static Optional<Speed> ofLaneGbps(double gbps) {
        return Stream.of(values())
                .filter(speed -> gbps >= speed.laneGbps && gbps < speed.laneGbps * 1.07)
                .findFirst();
    }
}
