package org.ibtriage.value;

import java.util.Optional;

/** How a work request ended: the numbers of {@code ibv_wc_status}. */
public enum CompletionStatus {
    SUCCESS(0, Meaning.FALLOUT),
    LOC_LEN_ERR(1, Meaning.SOFTWARE),
    LOC_QP_OP_ERR(2, Meaning.SOFTWARE),
    LOC_EEC_OP_ERR(3, Meaning.SOFTWARE),
    LOC_PROT_ERR(4, Meaning.SOFTWARE),
    WR_FLUSH_ERR(5, Meaning.FALLOUT),
    MW_BIND_ERR(6, Meaning.SOFTWARE),
    BAD_RESP_ERR(7, Meaning.PEER_SOFTWARE),
    LOC_ACCESS_ERR(8, Meaning.SOFTWARE),
    REM_INV_REQ_ERR(9, Meaning.SOFTWARE),
    REM_ACCESS_ERR(10, Meaning.PEER_SOFTWARE),
    REM_OP_ERR(11, Meaning.PEER_SOFTWARE),
    RETRY_EXC_ERR(12, Meaning.NO_ANSWER),
    RNR_RETRY_EXC_ERR(13, Meaning.PEER_SOFTWARE),
    LOC_RDD_VIOL_ERR(14, Meaning.SOFTWARE),
    REM_INV_RD_REQ_ERR(15, Meaning.SOFTWARE),
    REM_ABORT_ERR(16, Meaning.PEER_SOFTWARE),
    INV_EECN_ERR(17, Meaning.SOFTWARE),
    INV_EEC_STATE_ERR(18, Meaning.SOFTWARE),
    FATAL_ERR(19, Meaning.ADAPTER),
    RESP_TIMEOUT_ERR(20, Meaning.NO_ANSWER),
    GENERAL_ERR(21, Meaning.ADAPTER),
    TM_ERR(22, Meaning.SOFTWARE),
    TM_RNDV_INCOMPLETE(23, Meaning.SOFTWARE);

    /** Whose fault the status points to. With PEER_SOFTWARE the peer answered, so the path works. */
    public enum Meaning {
        SOFTWARE,
        PEER_SOFTWARE,
        NO_ANSWER,
        ADAPTER,
        FALLOUT
    }

    private final int number;
    private final Meaning meaning;

    CompletionStatus(int number, Meaning meaning) {
        this.number = number;
        this.meaning = meaning;
    }

    public static Optional<CompletionStatus> of(int number) {
        for (CompletionStatus status : values()) {
            if (status.number == number) {
                return Optional.of(status);
            }
        }
        return Optional.empty();
    }

    public int number() {
        return number;
    }

    public Meaning meaning() {
        return meaning;
    }
}
