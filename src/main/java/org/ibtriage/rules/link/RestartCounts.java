package org.ibtriage.rules.link;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.ibtriage.model.fabric.Fabric;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.observation.Detail;
import org.ibtriage.value.Counter;

/**
 * The drops that restarts account for at a port, judged by like ports. A node that restarts clears its own counters and
 * drops all its links, so the far end of each counts the same, for as long as that end has been up itself.
 */
final class RestartCounts {
    private static final int ENOUGH_TO_COMPARE = 8;
    private static final int FEW = 4;
    /** Counts, and ages, of which the smaller is this share of the larger are about equal. */
    private static final double ABOUT = 0.75;

    private static final long SECONDS_A_DAY = 86_400;

    /** Ports of switches or of adapters, and whether they are known to lead to a switch. */
    private record Sort(boolean ofSwitch, boolean toSwitch) {
        static Sort of(Port port) {
            return new Sort(
                    port.owner().isSwitch(),
                    port.cable().filter(far -> far.owner().isSwitch()).isPresent());
        }
    }

    private record OnNode(Node node, Sort sort) {
        static OnNode of(Port port) {
            return new OnNode(port.owner(), Sort.of(port));
        }
    }

    /** The median count of so many ports. */
    private record Middle(long count, int ports) {
        static final Middle NONE = new Middle(0, 0);

        static Middle of(List<Port> ports) {
            return new Middle(median(ports.stream().mapToLong(RestartCounts::count)), ports.size());
        }
    }

    private final Map<Sort, Middle> inFabric;
    private final Map<OnNode, Middle> onNode;
    private final Map<Integer, List<Port>> uncabledByNumber;

    RestartCounts(Fabric fabric) {
        List<Port> read = fabric.ports().filter(RestartCounts::isComparable).toList();
        inFabric = read.stream()
                .collect(
                        Collectors.groupingBy(Sort::of, Collectors.collectingAndThen(Collectors.toList(), Middle::of)));
        onNode = read.stream()
                .filter(port -> port.owner().isSwitch())
                .collect(Collectors.groupingBy(
                        OnNode::of, Collectors.collectingAndThen(Collectors.toList(), Middle::of)));
        uncabledByNumber = read.stream()
                .filter(port -> port.owner().isSwitch() && port.cable().isEmpty() && onItsSwitch(port) > 0)
                .collect(Collectors.groupingBy(Port::number));
    }

    /** A switch's aggregation node is no host, and never restarts without it. */
    private static boolean isComparable(Port port) {
        return port.counters().wasRead(Counter.LINK_DOWNED)
                && !port.eitherEnd(end -> end.owner().isAggregationNode());
    }

    private static long count(Port port) {
        return port.counters().value(Counter.LINK_DOWNED);
    }

    /** How many of the port's drops need no other explanation. */
    long at(Port port) {
        long rails = port.cable().isPresent()
                ? onOtherRails(port)
                : port.owner().isSwitch() ? atTheSamePlace(port) : onItsHost(port);
        return Math.max(usual(port), Math.round(rails / Math.sqrt(ABOUT)));
    }

    /** Whether most ports of its switch have dropped, so that restarts are plainly common there. */
    boolean areCommonAt(Port port) {
        return onItsSwitch(port) > 0;
    }

    /** The days on which this end was counting before the far end last started; zero if that is not known. */
    static long daysBeforeFarEndStarted(Port port) {
        return uptime(port)
                .flatMap(own ->
                        port.cable().flatMap(RestartCounts::uptime).map(far -> Math.max(0, own - far) / SECONDS_A_DAY))
                .orElse(0L);
    }

    /** A switch with enough ports is its own measure, since it may be older or younger than the rest. */
    private long usual(Port port) {
        Middle all = inFabric.getOrDefault(Sort.of(port), Middle.NONE);
        return onNode.getOrDefault(OnNode.of(port), Middle.NONE).ports >= ENOUGH_TO_COMPARE
                ? onItsSwitch(port)
                : Math.max(onItsSwitch(port), all.ports < ENOUGH_TO_COMPARE ? 0 : all.count);
    }

    private long onItsSwitch(Port port) {
        Middle middle = onNode.getOrDefault(OnNode.of(port), Middle.NONE);
        return middle.ports < FEW ? 0 : middle.count;
    }

    /** What the other links of the host or switch at the far end have counted. */
    private long onOtherRails(Port port) {
        Node far = port.cable().orElseThrow().owner();
        List<Port> others = far.host().map(Part.class::cast).orElse(far).facing().stream()
                .filter(other -> !other.equals(port) && Sort.of(other).equals(Sort.of(port)) && isComparable(other))
                .toList();
        List<Port> asOld = others.stream()
                .filter(other -> timesAsOld(port, other) * ABOUT <= 1)
                .toList();
        return asOld.isEmpty()
                ? median(others.stream().mapToLong(other -> Math.round(count(other) * timesAsOld(port, other))))
                : median(asOld.stream().mapToLong(RestartCounts::count));
    }

    /** Without a topology: the rails of one host take the same port on each switch, and count in step with it. */
    private long atTheSamePlace(Port port) {
        boolean inStep = areCommonAt(port)
                && uncabledByNumber.getOrDefault(port.number(), List.of()).stream()
                        .filter(other -> !other.equals(port))
                        .mapToDouble(other -> count(other) * (double) onItsSwitch(port) / onItsSwitch(other))
                        .anyMatch(scaled -> Math.min(scaled, (double) count(port))
                                >= ABOUT * Math.max(scaled, (double) count(port)));
        return inStep ? count(port) : 0;
    }

    /** Two ports may be one card that fails, so it takes two others. */
    private static long onItsHost(Port port) {
        long[] others = port.host().map(Host::ports).orElse(List.of()).stream()
                .filter(other -> !other.equals(port) && isComparable(other))
                .mapToLong(RestartCounts::count)
                .toArray();
        return others.length < 2 ? 0 : median(LongStream.of(others));
    }

    /** How much longer one port has been counting than another: by their uptimes, or else by what their switches counted. */
    private double timesAsOld(Port port, Port other) {
        return uptime(port)
                .flatMap(own -> uptime(other).map(theirs -> (double) own / theirs))
                .orElseGet(() -> Math.max(1.0, (double) onItsSwitch(port)) / Math.max(1, onItsSwitch(other)));
    }

    private static Optional<Long> uptime(Port port) {
        return port.owner().detail(Detail.UPTIME).map(seconds -> Long.valueOf(seconds.value()));
    }

    /** The lower of two middle values; zero if there are none. */
    static long median(LongStream values) {
        long[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[(sorted.length - 1) / 2];
    }
}
