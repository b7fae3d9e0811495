package org.ibtriage.parse.tool;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ibtriage.value.Counter;

/** Every tool's spelling of the port counters. Case and underscores do not matter. */
public final class CounterNames {
    private static final List<String> WIDE_SUFFIXES = List.of("extended", "ext");
    private static final Map<String, Counter> BY_NAME = index();
    private static final Memo<String, Optional<Counter>> RECENT =
            new Memo<>(name -> Optional.ofNullable(BY_NAME.get(Spelling.key(name))));

    private CounterNames() {}

    /** The counter of that name, in its narrow or its wide form. */
    public static Optional<Counter> find(String name) {
        return RECENT.read(name);
    }

    /** Whether the name itself says that the counter has 64 bits, as PortXmitWaitExt does. */
    public static boolean isWide(String name) {
        return WIDE_SUFFIXES.stream().anyMatch(Spelling.key(name)::endsWith);
    }

    private static Map<String, Counter> index() {
        Map<String, Counter> index = new HashMap<>();
        for (Counter counter : Counter.values()) {
            add(index, counter.label(), counter);
            otherNames(counter).forEach(name -> add(index, name, counter));
        }
        return Map.copyOf(index);
    }

    private static void add(Map<String, Counter> index, String name, Counter counter) {
        index.put(Spelling.key(name), counter);
        WIDE_SUFFIXES.forEach(suffix -> index.put(Spelling.key(name) + suffix, counter));
    }

    /** The names of infiniband-diags before 2010, of sysfs and of ibdiagnet, misspellings included. */
    private static List<String> otherNames(Counter counter) {
        return switch (counter) {
            case SYMBOL_ERRORS -> List.of("SymbolErrors", "symbol_error");
            case LINK_RECOVERIES -> List.of("LinkRecovers", "link_error_recovery");
            case LINK_DOWNED -> List.of("LinkDowned", "link_down_counter");
            case RCV_ERRORS -> List.of("RcvErrors");
            case RCV_REMOTE_PHYSICAL_ERRORS -> List.of("RcvRemotePhysErrors");
            case RCV_SWITCH_RELAY_ERRORS -> List.of("RcvSwRelayErrors");
            case XMIT_DISCARDS -> List.of("XmtDiscards", "port_xmit_discard");
            case XMIT_CONSTRAINT_ERRORS -> List.of("XmtConstraintErrors");
            case RCV_CONSTRAINT_ERRORS -> List.of("RcvConstraintErrors");
            case LOCAL_LINK_INTEGRITY_ERRORS -> List.of("LinkIntegrityErrors");
            case BUFFER_OVERRUNS -> List.of("ExcBufOverrunErrors", "excessive_buffer_errors", "excesive_buffer_errors");
            case XMIT_WAIT -> List.of("XmtWait");
            case XMIT_DATA -> List.of("XmtData", "XmtBytes");
            case RCV_DATA -> List.of("RcvData", "RcvBytes");
            case XMIT_PACKETS -> List.of("XmtPkts", "port_xmit_packets");
            case RCV_PACKETS -> List.of("RcvPkts", "port_rcv_packets");
            default -> List.of();
        };
    }
}
