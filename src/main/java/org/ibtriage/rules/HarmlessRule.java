package org.ibtriage.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.glossary.Glossary;
import org.ibtriage.model.Picture;
import org.ibtriage.model.Port;
import org.ibtriage.model.Subnet;
import org.ibtriage.observation.EventKind;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.ibtriage.wording.Phrases;

final class HarmlessRule extends Rule {
    private static final int MOST_NAMED = 3;

    HarmlessRule() {
        super(
                "harmless",
                "Counters and messages that look alarming",
                "VL15Dropped, PortRcvSwitchRelayErrors and ordinary PortXmitWait stand above zero on every busy fabric, and tools list each such port as bad. They are explained, so that nobody replaces a cable for them.",
                List.of(Need.COUNTERS, Need.JOB_LOG));
    }

    @Override
    public Stream<Finding> check(Picture picture, SiteConfig config) {
        Stream<Finding> counters = Stream.of(
                        counted(picture, Counter.VL15_DROPPED, Sign.MANAGEMENT_DROPS),
                        counted(picture, Counter.RCV_SWITCH_RELAY_ERRORS, Sign.RELAY_ERRORS),
                        counted(picture, Counter.XMIT_WAIT, Sign.ORDINARY_WAITS))
                .flatMap(Optional::stream);
        Stream<Finding> messages = grouped(
                        picture.events(EventKind.HARMLESS),
                        event -> event.event().signature())
                .map(group -> finding(
                                Sign.HARMLESS_MESSAGE,
                                Subnet.WHOLE,
                                Objects.requireNonNullElse(
                                        meaning(group),
                                        group.get(0).event().stack() + " logged a message that does no harm."))
                        .from(group.subList(0, 1))
                        .counting(total(group)));
        return Stream.concat(counters, messages);
    }

    private Optional<Finding> counted(Picture picture, Counter counter, Sign sign) {
        List<Map.Entry<Port, Reading>> ports = picture.fabric()
                .ports()
                .filter(port -> port.counters().total(counter) > 0)
                .map(port -> Map.entry(port, port.counters().latest(counter).orElseThrow()))
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().value()))
                .toList();
        if (ports.isEmpty()) {
            return Optional.empty();
        }
        Reading most = ports.get(0).getValue();
        String text = ports.size() == 1
                ? ports.get(0).getKey().label() + " shows " + counter.label() + " at " + Phrases.number(most.value())
                        + "."
                : Phrases.number(ports.size()) + " ports show " + counter.label() + ", up to "
                        + Phrases.number(most.value()) + " at "
                        + ports.get(0).getKey().label() + ".";
        return Optional.of(finding(sign, ports.size() == 1 ? ports.get(0).getKey() : Subnet.WHOLE, text)
                .counting(ports.size())
                .remarking(Glossary.of(counter).explanation())
                .citing(ports.stream()
                        .limit(MOST_NAMED)
                        .map(entry -> entry.getValue().citation()))
                .lasting(Finding.Span.ANY_TIME));
    }
}
