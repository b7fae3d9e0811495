package org.ibtriage.query;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.job.Job;
import org.jspecify.annotations.Nullable;

/** Numbers the hosts, nodes, ports and jobs through, in that order. Ports are too many to hash, so they are counted from their node's first. */
final class RowNumbers {
    private final IdentityHashMap<Object, Integer> ofHostOrJob;
    private final int[] ofNode;
    private final int[] firstPort;
    private final List<Object> things;

    RowNumbers(List<Host> hosts, List<Node> nodes, List<Job> jobs) {
        ofHostOrJob = new IdentityHashMap<>(hosts.size() + jobs.size());
        ofNode = new int[nodes.stream().mapToInt(Node::id).max().orElse(0) + 1];
        firstPort = new int[ofNode.length];
        things = new ArrayList<>();
        hosts.forEach(this::add);
        for (Node node : nodes) {
            ofNode[node.id()] = things.size();
            things.add(node);
        }
        for (Node node : nodes) {
            firstPort[node.id()] = things.size();
            things.addAll(node.ports());
        }
        jobs.forEach(this::add);
    }

    private void add(Object hostOrJob) {
        ofHostOrJob.put(hostOrJob, things.size());
        things.add(hostOrJob);
    }

    List<Object> things() {
        return things;
    }

    /** Null for what has no row, such as a switch that only the cabling plan has. */
    @Nullable
    Integer of(@Nullable Object thing) {
        if (thing instanceof Node node) {
            return has(node) ? ofNode[node.id()] : null;
        }
        if (thing instanceof Port port) {
            return has(port.owner()) ? search(port) : null;
        }
        return ofHostOrJob.get(thing);
    }

    private boolean has(Node node) {
        return node.id() >= 0 && node.id() < ofNode.length && isAt(ofNode[node.id()], node);
    }

    private @Nullable Integer search(Port port) {
        int first = firstPort[port.owner().id()];
        if (port.isNumbered() && isAt(first + port.number() - 1, port)) {
            return first + port.number() - 1;
        }
        int place = port.owner().ports().indexOf(port);
        return place < 0 ? null : first + place;
    }

    private boolean isAt(int row, Object thing) {
        return row < things.size() && Objects.equals(things.get(row), thing);
    }

    /** Puts the row's number in the place of each thing that has one. */
    <V> SortedMap<Integer, V> byRow(Map<?, V> byThing) {
        SortedMap<Integer, V> byRow = new TreeMap<>();
        byThing.forEach((thing, value) -> {
            Integer row = of(thing);
            if (row != null) {
                byRow.put(row, value);
            }
        });
        return byRow;
    }
}
