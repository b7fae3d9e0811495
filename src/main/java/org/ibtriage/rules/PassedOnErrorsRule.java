package org.ibtriage.rules;

import java.util.List;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.Threshold;
import org.ibtriage.model.Picture;
import org.ibtriage.value.Counter;

final class PassedOnErrorsRule extends Rule {
    PassedOnErrorsRule() {
        super(
                "passed-on-errors",
                "Damage passed on from an earlier hop",
                "A switch that finds a packet damaged after it began to forward it marks the packet, and every later port counts it as PortRcvRemotePhysicalErrors. "
                        + "Those ports and their cables are sound: the source is a link further up.",
                List.of(Need.COUNTERS),
                Threshold.PASSED_ON_ERRORS_TOTAL,
                Threshold.RISING_ERRORS,
                Threshold.QUIET_INTERVAL);
    }

    @Override
    public Stream<Finding> check(Picture picture, SiteConfig config) {
        Counter counter = Counter.RCV_REMOTE_PHYSICAL_ERRORS;
        return picture.fabric()
                .ports()
                .filter(port -> port.counters().value(counter) > 0)
                .map(port -> {
                    Tally tally = Tally.of(port, List.of(counter));
                    boolean many = TellingTrend.of(port, counter, config).isEmpty()
                            && port.counters().value(counter) >= config.limit(Threshold.PASSED_ON_ERRORS_TOTAL);
                    boolean rising = port.counters().rise(counter) >= config.limit(Threshold.RISING_ERRORS);
                    return tally.supporting(finding(Sign.PASSED_ON_ERRORS, port, tally.sentence()))
                            .weighing(many || rising ? Finding.WEAK : Finding.NONE)
                            .remarking(
                                    "Packets that arrive marked as damaged show a fault further up, not in the cable that they arrive on.");
                });
    }
}
