package org.ibtriage.observation;

import java.util.Map;
import org.ibtriage.value.Citation;

/**
 * A message, with its repeats within one bucket of time.
 *
 * @param signature the id of the signature that matched, or of the parser's own message
 * @param stack the software that wrote it, as users call it: "UCX", "OpenSM"
 * @param witness who wrote the line, with the local device and port if it names them
 * @param subject what the line is about, if that is not the witness: the peer, the switch that sent a trap
 * @param otherEnd the far end, where the line names both ends of a link
 * @param fields further values, as {@link EventKind} lists them
 */
public record Event(
        EventKind kind,
        String signature,
        String stack,
        Ref witness,
        Ref subject,
        Ref otherEnd,
        Map<Field, String> fields,
        long count,
        Stamp first,
        Stamp last,
        Citation citation,
        Citation lastCitation)
        implements Observation {

    /** The same message, counted fewer times. */
    public Event counting(long fewer) {
        return with(fewer, first, last, fewer == 1 ? citation : lastCitation);
    }

    public Event at(Stamp from, Stamp to) {
        return with(count, from, to, lastCitation);
    }

    private Event with(long times, Stamp from, Stamp to, Citation lastLine) {
        return new Event(
                kind, signature, stack, witness, subject, otherEnd, fields, times, from, to, citation, lastLine);
    }

    public enum Field {
        /** The number of a {@code CompletionStatus}, in decimal, however the line spelt it. */
        STATUS,
        /** The number of an {@code AsyncEvent}, in decimal. */
        EVENT,
        /** A few words from the line that say what happened: "High Temperature". */
        REASON,
        /** The signature's own sentence for the reader, on what the message means. */
        MEANING,
        /** The id of the condition that the signature names. */
        CONDITION,
        JOB,
        /** Host names separated by commas, with ranges expanded. */
        HOSTS,
        /** The ACK timeout as an exponent. */
        TIMEOUT,
        RETRIES,
        /** The id that all processes of one NCCL communicator print. */
        COMMUNICATOR,
        /** The size of a communicator. */
        RANKS,
        /** The writer's rank within a communicator, which need not be its rank in the job. */
        MEMBER,
        /** The adapters that a process uses, as NCCL lists them: "[0]mlx5_0:1/IB [1]mlx5_1:1/IB". */
        ADAPTERS,
        /** The name of a variable, whose value is ACTUAL. */
        SETTING,
        /** The number of a collective within its communicator. */
        SEQUENCE,
        /**
         * Of a job, "finished" or "restarted"; of a rank, "launched", "absent", "idle" or "raised"; "loading" for what
         * sound adapters print as their driver loads.
         */
        STAGE,
        /** The milliseconds that passed before a timeout was reported. */
        WAITED,
        /** Exit ports from the subnet manager to a node: "0,1,3". */
        PATH,
        /** The management attribute by name: "NodeInfo", "SMInfo". */
        ATTRIBUTE,
        /** Of a switch's module. */
        SERIAL,
        PART_NUMBER,
        ACTUAL,
        EXPECTED,
        /** "Ethernet" where the line shows that the traffic was RoCE. */
        LINK_LAYER,
        VERSION
    }
}
