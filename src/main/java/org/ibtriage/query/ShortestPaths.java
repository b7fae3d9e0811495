package org.ibtriage.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.value.PortState;

/**
 * All shortest paths between two sets of ports. A large fabric has thousands, so they are held hop by hop.
 *
 * @param hops for each, the ports by which a shortest path can leave; empty if there is no path
 */
record ShortestPaths(List<List<Port>> hops, long count) {
    /** Over links that are up if those suffice, and otherwise over all cables, which then shows the break. */
    static ShortestPaths between(List<Port> from, List<Port> to) {
        ShortestPaths live = over(
                port -> port.peer().isPresent()
                        && port.bothEnds(end -> end.status().state() != PortState.DOWN),
                from,
                Set.copyOf(to));
        return live.hops.isEmpty() ? over(port -> port.cable().isPresent(), from, Set.copyOf(to)) : live;
    }

    private static ShortestPaths over(Predicate<Port> usable, List<Port> from, Set<Port> goal) {
        Map<Node, Integer> distances = distancesTo(goal, usable);
        Function<Port, Integer> length = exit -> !usable.test(exit)
                ? Integer.MAX_VALUE
                : goal.contains(far(exit))
                        ? 1
                        : distances.getOrDefault(far(exit).owner(), Integer.MAX_VALUE - 1) + 1;
        int shortest = from.stream().map(length).min(Comparator.naturalOrder()).orElse(Integer.MAX_VALUE);
        if (shortest == Integer.MAX_VALUE) {
            return new ShortestPaths(List.of(), 0);
        }
        List<List<Port>> hops = new ArrayList<>();
        List<Port> exits = from;
        Map<Node, Long> ways = Map.of();
        for (int left = shortest; left > 0; left--) {
            List<Port> hop = new ArrayList<>();
            Map<Node, Long> reached = new LinkedHashMap<>();
            for (Port exit : exits) {
                if (length.apply(exit) == left) {
                    hop.add(exit);
                    reached.merge(far(exit).owner(), ways.getOrDefault(exit.owner(), 1L), Long::sum);
                }
            }
            hops.add(hop);
            ways = reached;
            exits = reached.keySet().stream()
                    .flatMap(node -> node.ports().stream())
                    .toList();
        }
        return new ShortestPaths(
                hops, ways.values().stream().mapToLong(Long::longValue).sum());
    }

    /** Only switches pass packets on. */
    private static Map<Node, Integer> distancesTo(Set<Port> goal, Predicate<Port> usable) {
        Map<Node, Integer> distances = new HashMap<>();
        List<Port> ring = List.copyOf(goal);
        for (int distance = 1; !ring.isEmpty(); distance++) {
            List<Port> next = new ArrayList<>();
            for (Port port : ring) {
                Node node = usable.test(port) ? far(port).owner() : null;
                if (node != null && node.isSwitch() && distances.putIfAbsent(node, distance) == null) {
                    next.addAll(node.ports());
                }
            }
            ring = next;
        }
        return distances;
    }

    static Port far(Port port) {
        return port.cable().orElseThrow();
    }
}
