package org.ibtriage.rules;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.function.Predicate;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.fabric.Fabric;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.performance.StartUp;
import org.ibtriage.model.time.TimeRange;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Section;
import org.ibtriage.value.Counter;
import org.ibtriage.wording.Phrases;
import org.jspecify.annotations.Nullable;

/** A kind of input that rules read, and how much of the fabric the input at hand covers. */
public enum RequiredInput {
    JOB_LOG("job logs", "ibtriage-collect JOB-OUTPUT-FILE"),
    BENCHMARKS("benchmark results that name their hosts", "ib_write_bw -d DEVICE -F --report_gbits SERVER"),
    START_UP_LINES("NCCL's start-up lines from several hosts of a job", "NCCL_DEBUG=INFO JOB-COMMAND"),
    JOB_HISTORY(
            "past jobs with their whole lists of hosts",
            "sacct -a -X -P -S now-30days -o JobID,JobName,User,State,End,NodeList"),
    HOST_LOG("the hosts' system logs", "journalctl -o short-iso _TRANSPORT=kernel"),
    LINK_MESSAGES("host logs that record link changes", "journalctl -o short-iso _TRANSPORT=kernel"),
    SM_LOG("the subnet manager's log", "cat /var/log/opensm*.log"),
    SWITCH_LOG("the switches' own logs", "show log  # on each managed switch"),
    COUNTERS("port counters", "ibqueryerrors --skip-sl -r --data"),
    PASSED_ON_COUNTERS("counts of packets that arrived marked as damaged", "ibqueryerrors --skip-sl -r --data"),
    CONGESTION_COUNTERS("counts of waits and discards", "ibqueryerrors --skip-sl -r --data"),
    TRANSPORT_COUNTERS("the adapters' retry counters", "grep -H . /sys/class/infiniband/*/ports/*/hw_counters/*"),
    PORT_STATES("the topology", "ibnetdiscover; iblinkinfo"),
    LINK_RATES("the width and speed of links", "iblinkinfo"),
    OLDER_TOPOLOGY("an older topology to compare with", "ibnetdiscover > ibnetdiscover-$(date +%F).txt"),
    PLAN("a cabling plan", "ibtriage analyze INPUT --plan FILE"),
    EARLIER_AUDITS("earlier audits to compare with", "ibtriage audit BUNDLE --history DIR"),
    SM_STATE("the subnet manager's state", "sminfo"),
    // The collector runs ibdiagnet only if its settings file does not make it reset the counters.
    CABLE_DATA("cable readings and bit error rates", "ibtriage-collect"),
    BIT_ERROR_RATES("bit error rates", "ibtriage-collect"),
    MODULE_READINGS("the readings of cable modules", "ibtriage-collect"),
    PCIE_STATE("the adapters' PCIe state", "lspci -D -vvv -d 15b3:");

    public enum Extent {
        NONE,
        PART,
        WHOLE
    }

    /** The doubt, if not empty, is a sentence on why an input that is there for every part still clears none. */
    public record Coverage(Extent extent, String words, String doubt) {
        Coverage(Extent extent, String words) {
            this(extent, words, "");
        }
    }

    private final String words;
    private final String command;

    RequiredInput(String words, String command) {
        this.words = words;
        this.command = command;
    }

    public String words() {
        return words;
    }

    /** What would supply it. */
    public String command() {
        return command;
    }

    public Coverage coverage(Cluster cluster) {
        Fabric fabric = cluster.fabric();
        boolean whole = fabric.isListedWhole();
        return switch (this) {
            case JOB_LOG -> all(cluster.sources(Section.Kind.JOB_LOG).size(), "job log");
            case BENCHMARKS -> benchmarks(cluster);
            case START_UP_LINES ->
                all((int) cluster.jobs().stream().filter(StartUp::isComparable).count(), "job's start-up");
            case JOB_HISTORY -> all(cluster.pastJobs().size(), "past job");
            case SM_LOG -> new LogExtent(cluster).ofSubnetManagers();
            case HOST_LOG -> new LogExtent(cluster).ofHosts();
            case LINK_MESSAGES -> new LogExtent(cluster).ofLinkMessages();
            case SWITCH_LOG -> new LogExtent(cluster).ofSwitches();
            case COUNTERS -> errorCounters(fabric);
            case PASSED_ON_COUNTERS -> counters(fabric, "the passed-on errors", Counter.RCV_REMOTE_PHYSICAL_ERRORS);
            case CONGESTION_COUNTERS ->
                counters(fabric, "the waits and discards", Counter.XMIT_WAIT, Counter.XMIT_DISCARDS);
            case TRANSPORT_COUNTERS ->
                share(
                        fabric.ports()
                                .filter(port -> port.counters().wasRead(Counter.LOCAL_ACK_TIMEOUTS))
                                .map(Port::owner)
                                .distinct()
                                .count(),
                        fabric.size().adapters(),
                        whole,
                        "the retry counters of ",
                        "adapter");
            case LINK_RATES ->
                ofLinks(
                        fabric,
                        "the width and speed of ",
                        link -> link.eitherEnd(end -> end.status().rate().gbps().isPresent()));
            case BIT_ERROR_RATES ->
                atBothEnds(
                        fabric,
                        "bit error rates",
                        RequiredInput::hasCorrectedRate,
                        end -> end.bitErrorRate()
                                .filter(rate -> rate.raw() != null)
                                .isPresent());
            case MODULE_READINGS ->
                atBothEnds(fabric, "module readings", RequiredInput::hasModuleReadings, end -> false);
            case PORT_STATES ->
                whole
                        ? new Coverage(
                                Extent.WHOLE,
                                "the state of all "
                                        + Phrases.count(fabric.size().links(), "link"))
                        : share(
                                fabric.ports()
                                        .filter(port -> !port.sightings().isEmpty())
                                        .count(),
                                0,
                                false,
                                "the state of ",
                                "port");
            case OLDER_TOPOLOGY ->
                new Coverage(fabric.hasOlderTopology() ? Extent.WHOLE : Extent.NONE, "changes since an older topology");
            case PLAN ->
                new Coverage(
                        fabric.plan().cables().isEmpty() ? Extent.NONE : whole ? Extent.WHOLE : Extent.PART,
                        "a plan of " + Phrases.count(fabric.plan().cables().size(), "cable"),
                        whole ? "" : "Without a whole topology, nothing can be called absent.");
            case EARLIER_AUDITS ->
                audits(cluster.priorAudits().audits(), errorCounters(fabric).extent());
            case SM_STATE ->
                new Coverage(
                        fabric.managers().isEmpty()
                                        && cluster.events(EventKind.SM_MISSING).isEmpty()
                                ? Extent.NONE
                                : Extent.WHOLE,
                        words);
            case CABLE_DATA ->
                ofLinks(fabric, "the cable readings of ", link -> link.eitherEnd(RequiredInput::hasCableData));
            case PCIE_STATE ->
                share(
                        fabric.nodes().stream()
                                .filter(node -> node.pcie()
                                        .filter(link -> link.lanes() > 0)
                                        .isPresent())
                                .count(),
                        fabric.size().adapters(),
                        whole,
                        "the PCIe state of ",
                        "adapter");
        };
    }

    /** Whether this input was there for the part, so that a sign's absence means something. */
    public boolean covers(Cluster cluster, Part part, @Nullable TimeRange time) {
        return switch (this) {
            case HOST_LOG ->
                part.host().filter(host -> cluster.hasLogOf(host, time)).isPresent();
            case COUNTERS ->
                !part.ports().isEmpty()
                        && part.ports().stream()
                                .flatMap(port -> port.ends().stream())
                                .allMatch(end -> end.counters().errorsRead());
            case PORT_STATES ->
                part.ports().stream().anyMatch(port -> !port.sightings().isEmpty());
            case CABLE_DATA ->
                part.ports().stream().anyMatch(port -> port.module().isPresent());
            case PCIE_STATE -> part.node().flatMap(Node::pcie).isPresent();
            case SWITCH_LOG ->
                part.node()
                        .flatMap(Node::name)
                        .filter(name -> cluster.sources(Section.Kind.SWITCH_LOG).stream()
                                .anyMatch(log -> log.hostNames().contains(name)))
                        .isPresent();
            default -> coverage(cluster).extent() == Extent.WHOLE;
        };
    }

    private static boolean hasCableData(Port port) {
        return port.module().isPresent() || hasCorrectedRate(port);
    }

    /** A raw rate alone says little, since correction is meant to remove its errors. */
    private static boolean hasCorrectedRate(Port port) {
        return port.bitErrorRate()
                .filter(rate -> rate.effective() != null || rate.symbol() != null)
                .isPresent();
    }

    /** Passive copper has nothing to measure. */
    private static boolean hasModuleReadings(Port port) {
        return port.module()
                .filter(module -> !module.measurements().isEmpty()
                        || Objects.toString(module.type(), "")
                                .toLowerCase(Locale.ROOT)
                                .contains("copper"))
                .isPresent();
    }

    private static Coverage ofLinks(Fabric fabric, String what, Predicate<Port> read) {
        LongSummaryStatistics links = fabric.links()
                .filter(link -> link.peer().isPresent())
                .mapToLong(link -> read.test(link) ? 1 : 0)
                .summaryStatistics();
        return share(links.getSum(), links.getCount(), fabric.isListedWhole(), what, "link");
    }

    /** Each end measures only what it receives. */
    private static Coverage atBothEnds(Fabric fabric, String what, Predicate<Port> read, Predicate<Port> readInPart) {
        Coverage links = ofLinks(fabric, what + " at both ends of ", link -> link.bothEnds(read));
        return links.extent != Extent.NONE
                ? links
                : share(fabric.ports().filter(read.or(readInPart)).count(), 0, false, what + " of ", "port");
    }

    private static Coverage errorCounters(Fabric fabric) {
        return counters(fabric, "the error counters", Counter.SYMBOL_ERRORS, Counter.LINK_DOWNED);
    }

    /** A sweep that was told to suppress a counter says nothing of it. */
    private static Coverage counters(Fabric fabric, String what, Counter... counters) {
        List<Counter> needed = List.of(counters);
        long bits = needed.stream().mapToLong(Counter::bit).sum();
        Coverage read = ofLinks(
                fabric,
                what + " at both ends of ",
                link -> link.bothEnds(end -> (end.counters().read() & bits) == bits));
        if (fabric.isListedWhole() && read.extent != Extent.NONE) {
            return read;
        }
        return fabric.sweeps().stream()
                .map(Fabric.Sweep::summary)
                .filter(sweep -> sweep.omittedAreZero() && sweep.failures() == 0 && sweep.nodes() > 1)
                .filter(sweep -> Collections.disjoint(sweep.suppressed(), needed))
                .findFirst()
                .map(sweep -> new Coverage(Extent.WHOLE, what + " of all " + Phrases.count(sweep.nodes(), "node")))
                .orElseGet(() -> share(
                        fabric.ports()
                                .filter(port -> !port.counters().isEmpty())
                                .count(),
                        0,
                        false,
                        "the counters of ",
                        "port"));
    }

    /** A trend takes three audits, and the counters of this one. */
    private static Coverage audits(int earlier, Extent counters) {
        Extent extent = earlier == 0 ? Extent.NONE : earlier == 1 && counters == Extent.WHOLE ? Extent.PART : counters;
        return new Coverage(extent, Phrases.count(earlier, "earlier audit"));
    }

    /** A run clears only what it used, and only if there is something to hold it against. */
    private static Coverage benchmarks(Cluster cluster) {
        long runs = cluster.benchmarks().stream()
                .filter(run -> !run.ends().isEmpty())
                .count();
        return new Coverage(runs == 0 ? Extent.NONE : Extent.PART, Phrases.count(runs, "benchmark run"));
    }

    private static Coverage all(int count, String noun) {
        return new Coverage(count == 0 ? Extent.NONE : Extent.WHOLE, Phrases.count(count, noun));
    }

    static Coverage share(long seen, long of, boolean totalKnown, String what, String noun) {
        if (totalKnown && seen >= of && seen > 0) {
            return new Coverage(Extent.WHOLE, what + "all " + Phrases.count(of, noun));
        }
        return new Coverage(
                seen == 0 ? Extent.NONE : Extent.PART,
                what
                        + (totalKnown
                                ? Phrases.number(seen) + " of " + Phrases.count(of, noun)
                                : Phrases.count(seen, noun)));
    }
}
