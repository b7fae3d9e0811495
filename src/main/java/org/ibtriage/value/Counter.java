package org.ibtriage.value;

import java.util.List;
import java.util.stream.Stream;

/** A port counter, under its current perfquery name (sysfs's for the adapter's transport counters). */
public enum Counter {
    SYMBOL_ERRORS("SymbolErrorCounter", 16, Group.ERROR),
    LINK_RECOVERIES("LinkErrorRecoveryCounter", 8, Group.ERROR),
    LINK_DOWNED("LinkDownedCounter", 8, Group.ERROR),
    RCV_ERRORS("PortRcvErrors", 16, Group.ERROR),
    RCV_REMOTE_PHYSICAL_ERRORS("PortRcvRemotePhysicalErrors", 16, Group.ERROR),
    RCV_SWITCH_RELAY_ERRORS("PortRcvSwitchRelayErrors", 16, Group.ERROR),
    XMIT_DISCARDS("PortXmitDiscards", 16, Group.ERROR),
    XMIT_CONSTRAINT_ERRORS("PortXmitConstraintErrors", 8, Group.ERROR),
    RCV_CONSTRAINT_ERRORS("PortRcvConstraintErrors", 8, Group.ERROR),
    LOCAL_LINK_INTEGRITY_ERRORS("LocalLinkIntegrityErrors", 4, Group.ERROR),
    BUFFER_OVERRUNS("ExcessiveBufferOverrunErrors", 4, Group.ERROR),
    VL15_DROPPED("VL15Dropped", 16, Group.ERROR),
    XMIT_WAIT("PortXmitWait", 32, Group.ERROR),
    QP1_DROPPED("QP1Dropped", 16, Group.DETAIL),
    INACTIVE_DISCARDS("PortInactiveDiscards", 16, Group.DETAIL),
    NEIGHBOR_MTU_DISCARDS("PortNeighborMTUDiscards", 16, Group.DETAIL),
    SWITCH_LIFETIME_DISCARDS("PortSwLifetimeLimitDiscards", 16, Group.DETAIL),
    HEAD_OF_QUEUE_DISCARDS("PortSwHOQLifetimeLimitDiscards", 16, Group.DETAIL),
    XMIT_DATA("PortXmitData", 32, Group.TRAFFIC),
    RCV_DATA("PortRcvData", 32, Group.TRAFFIC),
    XMIT_PACKETS("PortXmitPkts", 32, Group.TRAFFIC),
    RCV_PACKETS("PortRcvPkts", 32, Group.TRAFFIC),
    LOCAL_ACK_TIMEOUTS("local_ack_timeout_err", 32, Group.TRANSPORT),
    PACKET_SEQUENCE_ERRORS("packet_seq_err", 32, Group.TRANSPORT),
    IMPLIED_NAKS("implied_nak_seq_err", 32, Group.TRANSPORT),
    OUT_OF_SEQUENCE("out_of_sequence", 32, Group.TRANSPORT),
    DUPLICATE_REQUESTS("duplicate_request", 32, Group.TRANSPORT),
    RNR_NAKS("rnr_nak_retry_err", 32, Group.TRANSPORT),
    OUT_OF_BUFFER("out_of_buffer", 32, Group.TRANSPORT),
    TRANSPORT_RETRIES_EXCEEDED("req_transport_retries_exceeded", 32, Group.TRANSPORT),
    RNR_RETRIES_EXCEEDED("req_rnr_retries_exceeded", 32, Group.TRANSPORT);

    /** What shows a damaged signal. */
    public static final List<Counter> SIGNAL_DAMAGE =
            List.of(SYMBOL_ERRORS, RCV_ERRORS, LINK_RECOVERIES, LOCAL_LINK_INTEGRITY_ERRORS, BUFFER_OVERRUNS);

    /** The data counters count words of 4 bytes. Management packets alone move fewer than so many. */
    public static final long LEAST_TRAFFIC = 1_000_000;

    /** ERROR is the set that ibqueryerrors checks, and prints only when above zero. */
    public enum Group {
        ERROR,
        DETAIL,
        TRAFFIC,
        TRANSPORT
    }

    /** All that do not count traffic, in their order. */
    public static final List<Counter> WITHOUT_TRAFFIC = Stream.of(values())
            .filter(counter -> counter.group != Group.TRAFFIC)
            .toList();

    private final String label;
    private final int narrowBits;
    private final Group group;

    Counter(String label, int narrowBits, Group group) {
        this.label = label;
        this.narrowBits = narrowBits;
        this.group = group;
    }

    static {
        // A shift past the width of a long would wrap, and two counters would share a bit.
        if (values().length > Long.SIZE) {
            throw new IllegalStateException(
                    "Sets of counters are held in a long, which has no bit for a 65th counter.");
        }
    }

    public String label() {
        return label;
    }

    /** Where the counter's original, narrow form stops. */
    public long ceiling() {
        return (1L << narrowBits) - 1;
    }

    /** For sets of counters in a long. They never leave this process. */
    @SuppressWarnings("EnumOrdinal")
    public long bit() {
        return 1L << ordinal();
    }

    /** Traffic and waiting, which reach any value on a healthy port. */
    public boolean risesWithLoad() {
        return group == Group.TRAFFIC || this == XMIT_WAIT;
    }

    public Group group() {
        return group;
    }
}
