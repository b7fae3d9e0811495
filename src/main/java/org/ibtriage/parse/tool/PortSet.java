package org.ibtriage.parse.tool;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Ports by the name of their node, at a bit each. */
public final class PortSet<N> {
    /** No device has so many ports, and a greater number must not ask for memory. */
    private static final int HIGHEST = 1023;

    private final Map<@Nullable N, BitSet> byNode = new HashMap<>();
    private long ports;

    /** Without a port, only the node is noted. */
    public void add(@Nullable N node, @Nullable Integer port) {
        BitSet known = byNode.computeIfAbsent(node, key -> new BitSet());
        if (port != null && !known.get(bit(port))) {
            known.set(bit(port));
            ports++;
        }
    }

    public boolean contains(@Nullable N node, @Nullable Integer port) {
        BitSet known = byNode.get(node);
        return known != null && port != null && known.get(bit(port));
    }

    public boolean holdsTheSameAs(PortSet<N> other) {
        return byNode.equals(other.byNode);
    }

    public int nodes() {
        return byNode.size();
    }

    public long ports() {
        return ports;
    }

    private static int bit(int port) {
        return port < 0 ? HIGHEST : Math.min(port, HIGHEST);
    }
}
