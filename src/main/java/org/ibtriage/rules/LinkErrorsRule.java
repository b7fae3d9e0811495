package org.ibtriage.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.Threshold;
import org.ibtriage.model.Picture;
import org.ibtriage.model.Port;
import org.ibtriage.observation.EventKind;
import org.ibtriage.value.Counter;
import org.jspecify.annotations.Nullable;

final class LinkErrorsRule extends Rule {
    LinkErrorsRule() {
        super(
                "link-errors",
                "Bit errors on links",
                "Signal errors, damaged packets and link recoveries are counted by the port that receives them, so the sender, the cable or the receiver is at fault; counters cannot tell which. "
                        + "A rise between two readings counts most. A count that stands still under traffic is history, and a burst of signal errors beside a drop at the switch's end only is a restart of the host. "
                        + "A full counter is a lower bound, and its standing still proves nothing.",
                List.of(Need.COUNTERS, Need.SM_LOG),
                Threshold.SYMBOL_ERRORS_TOTAL,
                Threshold.RECEIVE_ERRORS_TOTAL,
                Threshold.RECOVERIES_TOTAL,
                Threshold.INTEGRITY_ERRORS_TOTAL,
                Threshold.RISING_ERRORS,
                Threshold.SYMBOL_BER_WITHOUT_FEC,
                Threshold.SYMBOL_BER_WITH_FEC,
                Threshold.QUIET_INTERVAL);
    }

    @Override
    public Stream<Finding> check(Picture picture, SiteConfig config) {
        Stream<Finding> reported = perPart(
                        picture.events(EventKind.BAD_SIGNAL), Sign.BIT_ERRORS, "was reported to receive a bad signal")
                .map(finding -> finding.weighing(Finding.CLEAR).lasting(Finding.Span.ANY_TIME));
        return Stream.concat(
                picture.fabric()
                        .ports()
                        .flatMap(port -> judge(port, SignalDamage.at(port, picture, config), config).stream()),
                reported);
    }

    private Optional<Finding> judge(Port port, SignalDamage damage, SiteConfig config) {
        if (damage == SignalDamage.NONE) {
            return Optional.empty();
        }
        Tally tally = Tally.of(port, Counter.SIGNAL_DAMAGE);
        Sign sign = switch (damage) {
            case NONE, SLIGHT -> Sign.FEW_BIT_ERRORS;
            case FROM_RESTART -> Sign.RESTART_MARKS;
            case OLD -> Sign.OLD_BIT_ERRORS;
            case HIGH, RISING -> Sign.BIT_ERRORS;
        };
        Finding finding = tally.supporting(finding(sign, port, tally.sentence()));
        if (!damage.isFault()) {
            return Optional.of(finding);
        }
        // Each counter over its limit adds its order of magnitude, so that the worst link comes first.
        double size = Counter.SIGNAL_DAMAGE.stream()
                        .mapToDouble(counter -> Math.log10(Math.max(1, SignalDamage.excess(port, counter, config))))
                        .sum()
                / 2;
        boolean mayBeRestart = port.counters().value(Counter.LINK_DOWNED) > 0
                && tally.readings().size() == 1
                && tally.readings().get(0).counter() == Counter.SYMBOL_ERRORS;
        return Optional.of(finding.weighing(
                        damage == SignalDamage.RISING
                                ? 2 * Finding.STRONG + size
                                : Finding.CLEAR + (mayBeRestart ? Math.min(size, Finding.WEAK / 2) : size))
                .remarking(
                        mayBeRestart
                                ? "A restart of the node at the far end leaves the same marks, so they do not prove a bad cable."
                                : whyNotHistory(port, tally, config)));
    }

    /** The reader is told that none were added, and would wonder why the link is accused. */
    private static @Nullable String whyNotHistory(Port port, Tally tally, SiteConfig config) {
        boolean still = !tally.trends().isEmpty()
                && tally.trends().values().stream().allMatch(trend -> trend.rise() == 0 && !trend.saturated());
        return still
                        && tally.trends().keySet().stream()
                                .allMatch(counter ->
                                        TellingTrend.of(port, counter, config).isEmpty())
                ? "The errors may be old, but the readings are undated or too close together to show that."
                : null;
    }
}
