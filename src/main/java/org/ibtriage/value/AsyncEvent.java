package org.ibtriage.value;

import java.util.Optional;

/** What an adapter tells its programs out of turn: the numbers of {@code ibv_event_type}. */
public enum AsyncEvent {
    CQ_ERR(0),
    QP_FATAL(1),
    QP_REQ_ERR(2),
    QP_ACCESS_ERR(3),
    COMM_EST(4),
    SQ_DRAINED(5),
    PATH_MIG(6),
    PATH_MIG_ERR(7),
    DEVICE_FATAL(8),
    PORT_ACTIVE(9),
    PORT_ERR(10),
    LID_CHANGE(11),
    PKEY_CHANGE(12),
    SM_CHANGE(13),
    SRQ_ERR(14),
    SRQ_LIMIT_REACHED(15),
    QP_LAST_WQE_REACHED(16),
    CLIENT_REREGISTER(17),
    GID_CHANGE(18),
    WQ_FATAL(19),
    DEVICE_SPEED_CHANGE(20);

    private final int number;

    AsyncEvent(int number) {
        this.number = number;
    }

    public static Optional<AsyncEvent> of(int number) {
        for (AsyncEvent event : values()) {
            if (event.number == number) {
                return Optional.of(event);
            }
        }
        return Optional.empty();
    }

    public int number() {
        return number;
    }
}
