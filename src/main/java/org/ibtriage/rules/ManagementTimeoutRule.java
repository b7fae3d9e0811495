package org.ibtriage.rules;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.Threshold;
import org.ibtriage.model.Host;
import org.ibtriage.model.Occurrence;
import org.ibtriage.model.Part;
import org.ibtriage.model.Picture;
import org.ibtriage.model.Subnet;
import org.ibtriage.model.TimeRange;
import org.ibtriage.observation.Event;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Section;

final class ManagementTimeoutRule extends Rule {
    private static final Duration AROUND_A_DROP = Duration.ofMinutes(2);

    ManagementTimeoutRule() {
        super(
                "management-timeout",
                "Nodes that do not answer the subnet manager",
                "A timeout or two are routine while a host restarts. The same route again and again leads to a node that hangs with its link up, or across a link that loses packets. OpenSM's hint about the M_Key is boilerplate.",
                List.of(Need.SM_LOG),
                Threshold.MANAGEMENT_TIMEOUTS);
    }

    @Override
    public Stream<Finding> check(Picture picture, SiteConfig config) {
        // A tool that finds no subnet manager times out on the way to that conclusion.
        Set<String> withoutManager = picture.events(EventKind.SM_MISSING).stream()
                .map(event -> event.source().file())
                .collect(Collectors.toSet());
        List<Occurrence> timeouts = picture.events(EventKind.MANAGEMENT_TIMEOUT).stream()
                .filter(event -> !withoutManager.contains(event.source().file()))
                .toList();
        Map<Boolean, List<Occurrence>> forManager = timeouts.stream()
                .collect(Collectors.partitioningBy(event -> event.field(Event.Field.ATTRIBUTE)
                        .filter("SMInfo"::equals)
                        .isPresent()));
        List<Occurrence> ofManagers = Objects.requireNonNull(forManager.get(true));
        double enough = config.limit(Threshold.MANAGEMENT_TIMEOUTS);
        Stream<Finding> managers = ofManagers.isEmpty()
                ? Stream.empty()
                : Stream.of(finding(
                                total(ofManagers) >= enough ? Sign.MANAGER_TROUBLE : Sign.MANAGER_NOTICE,
                                Subnet.WHOLE,
                                "a subnet manager did not answer when asked for its state" + repeats(ofManagers) + ".")
                        .from(ofManagers)
                        .weighing(total(ofManagers) >= enough ? Finding.CLEAR : Finding.NONE));
        double enoughForANode = isExcerpt(picture) ? 1 : enough;
        Stream<Finding> nodes = grouped(
                        Objects.requireNonNull(forManager.get(false)),
                        event -> target(event, picture)
                                .map(Object.class::cast)
                                .orElseGet(() -> allusion(event, picture)))
                .map(group -> {
                    Optional<Part> target = target(group.get(0), picture);
                    Part place =
                            target.orElseGet(() -> Host.alludedTo(allusion(group.get(0), picture), Host.Known.BY_ROLE));
                    boolean persistent = total(group.stream()
                                    .filter(event -> !nearADrop(event, target, picture))
                                    .toList())
                            >= enoughForANode;
                    Sign sign =
                            target.isPresent() ? Sign.NODE_SILENT : persistent ? Sign.NO_ANSWER : Sign.MANAGER_NOTICE;
                    return finding(
                                    sign,
                                    place,
                                    place.label() + " did not answer management packets" + repeats(group) + ".")
                            .from(group)
                            .seenBy(target.flatMap(part -> picture.fabric().master())
                                    .orElse(null))
                            .weighing(persistent ? Finding.WEAK + 1 : Finding.NONE);
                });
        return Stream.concat(managers, nodes);
    }

    /** A few lines that someone picked out, with no sweep or port to show that the fabric went on working. */
    private static boolean isExcerpt(Picture picture) {
        return (picture.hasOnly(Section.Kind.SM_LOG) || picture.hasOnly(Section.Kind.TOOL))
                && picture.events(EventKind.SM_SWEEP_DONE).isEmpty()
                && picture.fabric()
                        .ports()
                        .allMatch(port ->
                                port.sightings().isEmpty() && port.counters().isEmpty());
    }

    private static Optional<Part> target(Occurrence event, Picture picture) {
        Optional<Part> answering = portBeforeTheSilence(event);
        if (answering.isPresent()) {
            return answering.get().facing().stream().findFirst().map(Part.class::cast);
        }
        return Optional.ofNullable(event.subject())
                .or(() -> event.field(Event.Field.PATH)
                        .flatMap(path -> picture.fabric().atEndOfRoute(path, event.source())));
    }

    /** This message names a switch that did answer. The silent node is the one behind its port. */
    private static Optional<Part> portBeforeTheSilence(Occurrence event) {
        return Optional.ofNullable(event.subject())
                .filter(port -> event.event().signature().equals("opensm-silent-neighbour"));
    }

    private static String allusion(Occurrence event, Picture picture) {
        return portBeforeTheSilence(event)
                .or(() -> event.field(Event.Field.PATH)
                        .flatMap(path -> picture.fabric().lastExitOf(path, event.source())))
                .map(port -> "the node behind " + port.label())
                .or(() -> event.field(Event.Field.PATH).map(path -> "the node at the end of route " + path))
                .orElse("a node that the log does not name");
    }

    private static boolean nearADrop(Occurrence event, Optional<Part> target, Picture picture) {
        TimeRange time = event.time();
        return time != null
                && picture.outages().stream()
                        .anyMatch(outage -> target.map(part -> part.link().overlaps(outage.link()))
                                        .orElse(true)
                                && outage.time() != null
                                && outage.time().overlaps(time, AROUND_A_DROP));
    }
}
