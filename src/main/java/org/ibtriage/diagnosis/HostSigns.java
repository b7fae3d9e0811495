package org.ibtriage.diagnosis;

import static org.ibtriage.diagnosis.FaultRow.explains;
import static org.ibtriage.diagnosis.FaultRow.needs;
import static org.ibtriage.diagnosis.Reach.ALONG;
import static org.ibtriage.diagnosis.Reach.ANYWHERE;
import static org.ibtriage.diagnosis.Reach.AT;
import static org.ibtriage.diagnosis.Reach.FACING;
import static org.ibtriage.diagnosis.Reach.JOB;
import static org.ibtriage.diagnosis.Reach.PATH;
import static org.ibtriage.diagnosis.Reach.PEER;
import static org.ibtriage.diagnosis.Reach.SAME_JOB;
import static org.ibtriage.rules.FindingKind.ADAPTER_ERROR;
import static org.ibtriage.rules.FindingKind.ADAPTER_NOTICE;
import static org.ibtriage.rules.FindingKind.ADAPTER_STRESS;
import static org.ibtriage.rules.FindingKind.ADDRESSING;
import static org.ibtriage.rules.FindingKind.BACK_PRESSURE;
import static org.ibtriage.rules.FindingKind.BOARD_ALARM;
import static org.ibtriage.rules.FindingKind.FEWER_ADAPTERS;
import static org.ibtriage.rules.FindingKind.FLAPPING;
import static org.ibtriage.rules.FindingKind.GPU_ERROR;
import static org.ibtriage.rules.FindingKind.HOST_CRASHED;
import static org.ibtriage.rules.FindingKind.HOST_GONE;
import static org.ibtriage.rules.FindingKind.HOST_RESTARTED;
import static org.ibtriage.rules.FindingKind.JOB_ABORTED;
import static org.ibtriage.rules.FindingKind.JOB_EXITED;
import static org.ibtriage.rules.FindingKind.JOB_HUNG;
import static org.ibtriage.rules.FindingKind.LINK_DROPPED;
import static org.ibtriage.rules.FindingKind.LINK_IS_DOWN;
import static org.ibtriage.rules.FindingKind.LOST_CONTACT;
import static org.ibtriage.rules.FindingKind.MANAGEMENT_KEY;
import static org.ibtriage.rules.FindingKind.MEMLOCK;
import static org.ibtriage.rules.FindingKind.MTU;
import static org.ibtriage.rules.FindingKind.MULTICAST_NOTICE;
import static org.ibtriage.rules.FindingKind.MULTICAST_REFUSED;
import static org.ibtriage.rules.FindingKind.NODE_SILENT;
import static org.ibtriage.rules.FindingKind.NO_ANSWER;
import static org.ibtriage.rules.FindingKind.NO_DEVICE;
import static org.ibtriage.rules.FindingKind.ODD_START_UP;
import static org.ibtriage.rules.FindingKind.PARTITION;
import static org.ibtriage.rules.FindingKind.PCIE_ERROR;
import static org.ibtriage.rules.FindingKind.PCIE_LOST;
import static org.ibtriage.rules.FindingKind.PCIE_NOTICE;
import static org.ibtriage.rules.FindingKind.PCIE_SLOW;
import static org.ibtriage.rules.FindingKind.PROGRAM_FAULT;
import static org.ibtriage.rules.FindingKind.QUEUE_STUCK;
import static org.ibtriage.rules.FindingKind.REPEATED_FAILURES;
import static org.ibtriage.rules.FindingKind.RESENDS;
import static org.ibtriage.rules.FindingKind.RESTART_MARKS;
import static org.ibtriage.rules.FindingKind.SETTING;
import static org.ibtriage.rules.FindingKind.SLOW_RUN;
import static org.ibtriage.rules.FindingKind.SLOW_RUNS_UNPLACED;
import static org.ibtriage.rules.FindingKind.SOFTWARE;
import static org.ibtriage.rules.FindingKind.STALL;

import java.util.List;
import java.util.stream.Stream;

/** Which signs each fault of a host, its hardware or its software needs, and which it explains where. */
final class HostSigns {
    static final List<FaultRow> HOST_DOWN = List.of(
            needs(AT, HOST_CRASHED, HOST_RESTARTED, HOST_GONE, NODE_SILENT),
            explains(AT, BOARD_ALARM, RESTART_MARKS, LINK_DROPPED, LINK_IS_DOWN, PCIE_NOTICE),
            explains(FACING, STALL),
            explains(PEER, NO_ANSWER, LOST_CONTACT),
            explains(JOB, JOB_HUNG, JOB_ABORTED, JOB_EXITED));

    static final List<FaultRow> ADAPTER_FAILS = stoppingTraffic(
            needs(AT, ADAPTER_ERROR, ADAPTER_STRESS, QUEUE_STUCK),
            explains(AT, FEWER_ADAPTERS, REPEATED_FAILURES),
            explains(
                    AT,
                    ADAPTER_NOTICE,
                    PCIE_LOST,
                    BOARD_ALARM,
                    FLAPPING,
                    LINK_DROPPED,
                    LINK_IS_DOWN,
                    RESTART_MARKS,
                    HOST_GONE,
                    NODE_SILENT,
                    PROGRAM_FAULT,
                    NO_DEVICE,
                    RESENDS));

    static final List<FaultRow> BUS_FAILS = stoppingTraffic(
            needs(AT, PCIE_ERROR, PCIE_LOST),
            explains(AT, FEWER_ADAPTERS, REPEATED_FAILURES),
            explains(
                    AT,
                    ADAPTER_ERROR,
                    ADAPTER_NOTICE,
                    QUEUE_STUCK,
                    PCIE_SLOW,
                    PCIE_NOTICE,
                    LINK_DROPPED,
                    LINK_IS_DOWN,
                    RESTART_MARKS,
                    HOST_GONE,
                    HOST_CRASHED,
                    NODE_SILENT,
                    NO_DEVICE));

    static final List<FaultRow> BUS_SLOW = List.of(
            needs(AT, PCIE_SLOW),
            explains(AT, SLOW_RUN),
            explains(AT, PCIE_NOTICE),
            explains(FACING, STALL),
            explains(ALONG, STALL, BACK_PRESSURE));

    static final List<FaultRow> WRONG_SETTING = List.of(
            needs(AT, MEMLOCK, PARTITION, ADDRESSING, MULTICAST_REFUSED, MTU, MANAGEMENT_KEY, NO_DEVICE, SETTING),
            explains(ANYWHERE, MULTICAST_NOTICE),
            explains(SAME_JOB, PROGRAM_FAULT, NO_DEVICE, NO_ANSWER),
            explains(PATH, NO_ANSWER));

    static final List<FaultRow> SOFTWARE_FAILS = List.of(
            needs(AT, SOFTWARE),
            explains(AT, ADAPTER_NOTICE),
            explains(SAME_JOB, PROGRAM_FAULT, NO_DEVICE, NO_ANSWER, LOST_CONTACT));

    static final List<FaultRow> GPU_FAILS = List.of(
            needs(AT, GPU_ERROR),
            explains(AT, REPEATED_FAILURES),
            explains(AT, PCIE_NOTICE, BOARD_ALARM),
            explains(SAME_JOB, PROGRAM_FAULT, NO_ANSWER, LOST_CONTACT),
            explains(PEER, NO_ANSWER, LOST_CONTACT),
            explains(JOB, JOB_HUNG, JOB_ABORTED, JOB_EXITED, PROGRAM_FAULT, GPU_ERROR));

    static final List<FaultRow> HOST_DIFFERS =
            List.of(needs(AT, ODD_START_UP, FEWER_ADAPTERS), explains(AT, SLOW_RUN, SLOW_RUNS_UNPLACED));

    static final List<FaultRow> PROGRAM_FAILS = List.of(
            needs(AT, PROGRAM_FAULT),
            explains(SAME_JOB, PROGRAM_FAULT, NO_ANSWER, LOST_CONTACT),
            explains(PEER, NO_ANSWER, LOST_CONTACT),
            explains(JOB, JOB_HUNG, JOB_ABORTED, JOB_EXITED));

    private HostSigns() {}

    /** Adds what the others see when an adapter no longer moves packets. */
    private static List<FaultRow> stoppingTraffic(FaultRow... own) {
        return Stream.concat(
                        Stream.of(own),
                        Stream.of(
                                explains(FACING, STALL),
                                explains(ALONG, STALL, BACK_PRESSURE),
                                explains(PATH, NO_ANSWER, LOST_CONTACT),
                                explains(JOB, JOB_HUNG, JOB_ABORTED, JOB_EXITED)))
                .toList();
    }
}
