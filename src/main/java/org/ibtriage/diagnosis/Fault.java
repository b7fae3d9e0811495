package org.ibtriage.diagnosis;

import java.util.List;
import org.ibtriage.rules.FindingKind;
import org.ibtriage.value.Cause;

/**
 * The table: each way of breaking, at what kind of part, at what cost, and with which signs.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Fault {
    BAD_SIGNAL("link-errors", Cause.LINK_ERRORS, Scope.LINK, Cost.USUAL, Component.OF_A_LINK, LinkSigns.BAD_SIGNAL),
    DAMAGE_UPSTREAM(
            "errors-from-upstream",
            Cause.LINK_ERRORS,
            Scope.NEIGHBOUR,
            Cost.SECOND_HAND,
            Component.NONE,
            LinkSigns.DAMAGE_UPSTREAM),
    LINK_DROPS("link-dropped", Cause.LINK_DOWN, Scope.LINK, Cost.USUAL, Component.OF_A_LINK, LinkSigns.LINK_DROPS),
    LINK_SLOW("link-slow", Cause.LINK_DEGRADED, Scope.LINK, Cost.USUAL, Component.OF_A_LINK, LinkSigns.LINK_SLOW),
    HOST_DOWN("host-hangs", Cause.HOST_DOWN, Scope.HOST, Cost.ROOT_CAUSE, Component.NONE, HostSigns.HOST_DOWN),
    ADAPTER_FAILS(
            "adapter-stopped-sending",
            Cause.ADAPTER_FAULT,
            Scope.ADAPTER,
            Cost.USUAL,
            List.of(Component.ADAPTER, Component.BOARD),
            HostSigns.ADAPTER_FAILS),
    BUS_FAILS(
            "pcie-errors",
            Cause.PCIE,
            Scope.ADAPTER,
            Cost.ROOT_CAUSE,
            List.of(Component.SLOT, Component.ADAPTER, Component.BOARD),
            HostSigns.BUS_FAILS),
    BUS_SLOW(
            "pcie-slow",
            Cause.PCIE,
            Scope.ADAPTER,
            Cost.USUAL,
            List.of(Component.SLOT, Component.ADAPTER, Component.BOARD),
            HostSigns.BUS_SLOW),
    SWITCH_FAILS(
            "switch-silent", Cause.SWITCH_FAULT, Scope.SWITCH, Cost.USUAL, Component.NONE, SubnetSigns.SWITCH_FAILS),
    SWITCH_MODULE_FAILS(
            "switch-power-supply-failed",
            Cause.SWITCH_FAULT,
            Scope.SWITCH,
            Cost.USUAL,
            Component.NONE,
            SubnetSigns.SWITCH_MODULE_FAILS),
    SWITCH_RELOADED(
            "switch-reloaded",
            Cause.SWITCH_FAULT,
            Scope.SWITCH,
            Cost.RECORDED,
            Component.NONE,
            SubnetSigns.SWITCH_RELOADED),
    SWITCH_PORTS_FAIL(
            "switch-ports-fail",
            Cause.SWITCH_FAULT,
            Scope.SWITCH,
            Cost.RARER,
            Component.NONE,
            SubnetSigns.SWITCH_PORTS_FAIL),
    MANAGER_MISSING(
            "no-subnet-manager",
            Cause.SUBNET_MANAGER,
            Scope.SUBNET,
            Cost.ROOT_CAUSE,
            Component.NONE,
            SubnetSigns.MANAGER_MISSING),
    MANAGER_UNSTABLE(
            "subnet-manager-unstable",
            Cause.SUBNET_MANAGER,
            Scope.SUBNET,
            Cost.USUAL,
            Component.NONE,
            SubnetSigns.MANAGER_UNSTABLE),
    BAD_ROUTES("bad-routes", Cause.ROUTING, Scope.AS_FOUND, Cost.USUAL, Component.NONE, SubnetSigns.BAD_ROUTES),
    BLOCKED_PORT("congestion", Cause.CONGESTION, Scope.EXIT, Cost.SELDOM_FATAL, Component.NONE, LinkSigns.BLOCKED_PORT),
    DUPLICATE_IDENTITY(
            "duplicate-address",
            Cause.CONFIGURATION,
            Scope.AS_FOUND,
            Cost.USUAL,
            Component.NONE,
            SubnetSigns.DUPLICATE_IDENTITY),
    WRONG_SETTING(
            "wrong-setting", Cause.CONFIGURATION, Scope.AS_FOUND, Cost.USUAL, Component.NONE, HostSigns.WRONG_SETTING),
    SOFTWARE_FAILS(
            "software-fault", Cause.SOFTWARE, Scope.AS_FOUND, Cost.USUAL, Component.NONE, HostSigns.SOFTWARE_FAILS),
    GPU_FAILS("gpu-failed", Cause.GPU_FAULT, Scope.HOST, Cost.ROOT_CAUSE, Component.NONE, HostSigns.GPU_FAILS),
    HOST_DIFFERS(
            "odd-host-setting",
            Cause.CONFIGURATION,
            Scope.AS_FOUND,
            Cost.USUAL,
            Component.NONE,
            HostSigns.HOST_DIFFERS),
    PART_IS_SLOW("slow-part", Cause.SLOW_TRANSFER, Scope.AS_FOUND, Cost.RARER, Component.NONE, JobSigns.PART_IS_SLOW),
    JOBS_KEEP_FAILING(
            "jobs-fail-on-host",
            Cause.REPEAT_OFFENDER,
            Scope.AS_FOUND,
            Cost.RECORDED,
            Component.NONE,
            JobSigns.JOBS_KEEP_FAILING),
    UPLINKS_MISSING(
            "uplinks-missing",
            Cause.LINK_DOWN,
            Scope.SWITCH,
            Cost.ONLY_SLOWS,
            Component.NONE,
            LinkSigns.UPLINKS_MISSING),
    PLANNED_LINK_DOWN(
            "planned-link-missing",
            Cause.LINK_DOWN,
            Scope.AS_FOUND,
            Cost.ONLY_SLOWS,
            Component.NONE,
            LinkSigns.PLANNED_LINK_DOWN),
    WRONG_CABLING(
            "cable-not-as-planned",
            Cause.CABLING,
            Scope.AS_FOUND,
            Cost.SELDOM_FATAL,
            Component.NONE,
            LinkSigns.WRONG_CABLING),
    PROGRAM_FAILS("program-failed", Cause.APPLICATION, Scope.HOST, Cost.USUAL, Component.NONE, HostSigns.PROGRAM_FAILS),

    // A job that nothing else explains is reported by itself.
    JOB_HANGS("job-hung", Cause.JOB_HANG, Scope.JOB, Cost.USUAL, Component.NONE, JobSigns.JOB_HANGS),
    JOB_ABORTS("job-aborted", Cause.PEER_UNREACHABLE, Scope.JOB, Cost.USUAL, Component.NONE, JobSigns.JOB_ABORTS),
    JOB_EXITS("job-exited", Cause.APPLICATION, Scope.JOB, Cost.USUAL, Component.NONE, JobSigns.JOB_EXITS),
    // With nothing but unanswered transfers to go by, the part can be named, but not what is wrong with it.
    SILENT_PEER("peer-silent", Cause.PEER_UNREACHABLE, Scope.PEER, Cost.USUAL, Component.NONE, JobSigns.SILENT_PEER),
    DEAF_WITNESS(
            "host-loses-its-peers",
            Cause.PEER_UNREACHABLE,
            Scope.WITNESS,
            Cost.RARER,
            Component.NONE,
            JobSigns.DEAF_WITNESS),
    SHARED_EQUIPMENT(
            "failures-share-equipment",
            Cause.PEER_UNREACHABLE,
            Scope.GROUP,
            Cost.SHARED_BY_HOSTS,
            Component.NONE,
            JobSigns.SHARED_EQUIPMENT),
    SHARED_SWITCH(
            "failures-cross-one-switch",
            Cause.PEER_UNREACHABLE,
            Scope.SWITCH_ON_PATH,
            Cost.SHARED_SWITCH,
            Component.NONE,
            JobSigns.SHARED_SWITCH),
    SHARED_LINK(
            "failures-cross-one-link",
            Cause.PEER_UNREACHABLE,
            Scope.LINK_ON_PATH,
            Cost.SHARED_LINK,
            Component.NONE,
            JobSigns.SHARED_LINK);

    private final String condition;
    private final Cause cause;
    private final Scope scope;
    private final double cost;
    private final List<Component> components;
    private final List<FaultRow> rows;

    Fault(String condition, Cause cause, Scope scope, Cost cost, List<Component> components, List<FaultRow> rows) {
        this.condition = condition;
        this.cause = cause;
        this.scope = scope;
        this.cost = cost.points;
        this.components = components;
        this.rows = rows;
    }

    /** The id of the condition that describes it, unless a finding names a more specific one. */
    public String condition() {
        return condition;
    }

    public Cause cause() {
        return cause;
    }

    public Scope scope() {
        return scope;
    }

    double cost() {
        return cost;
    }

    List<Component> components() {
        return components;
    }

    /** The first row is the one that it needs. */
    List<FaultRow> rows() {
        return rows;
    }

    /** The signs of which one must appear. */
    public List<FindingKind> ownSigns() {
        return rows.get(0).signs();
    }

    /** The sign that shows this fault most plainly. */
    public FindingKind mainSign() {
        return ownSigns().get(0);
    }

    /** Whether it leaves signs of its own, besides what jobs report. */
    public boolean hasOwnSigns() {
        return !mainSign().isJobSymptom();
    }
}
