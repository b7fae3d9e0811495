package org.ibtriage.rules.link;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.Threshold;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.counters.CounterHistory;
import org.ibtriage.model.counters.StoredCourse;
import org.ibtriage.model.event.Occurrence;
import org.ibtriage.model.event.Outage;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.time.TimeRange;
import org.ibtriage.observation.EventKind;
import org.ibtriage.rules.CounterTotals;
import org.ibtriage.rules.Finding;
import org.ibtriage.rules.FindingKind;
import org.ibtriage.rules.RequiredInput;
import org.ibtriage.rules.Rule;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.ibtriage.wording.Phrases;

public final class LinkFlapRule extends Rule {
    private static final Duration DAY = Duration.ofDays(1);
    /** Each restart drops the link up to this often. */
    private static final int DROPS_PER_RESTART = 3;

    private static final int ENOUGH_TO_COMPARE = 8;

    public LinkFlapRule() {
        super(
                "link-flap",
                "Links that drop and come back",
                "Drops are taken from the subnet manager's and the kernel's logs, and from LinkDownedCounter at both ends. A restart of a host is no flap: it shows at the switch's end only, or beside a boot record. "
                        + "Counts that like links share come from restarts too: those of one switch, and the rails of one host on switches that have been up equally long.  A single drop matters if a job failed with it, or if the samples of a watch caught it.",
                List.of(RequiredInput.COUNTERS, RequiredInput.SM_LOG, RequiredInput.LINK_MESSAGES),
                Threshold.FLAP_DROPS,
                Threshold.ONE_END_DROPS,
                Threshold.RESTART_OUTAGE);
    }

    /** What like links count anyway: at both ends, and at any one end. */
    private record Usual(long bothEnds, RestartCounts oneEnd) {}

    @Override
    public Stream<Finding> check(Cluster cluster, SiteConfig config) {
        Map<Part, LinkDrops> links = new LinkedHashMap<>();
        LinkDrops.in(cluster, config).forEach(drops -> links.put(drops.link(), drops));
        Map<Boolean, List<Port>> counted = cluster.fabric()
                .links()
                .filter(link -> !drops(link).isEmpty())
                .collect(Collectors.partitioningBy(link -> link.owner().isSwitch()));
        Map<Boolean, Usual> usual = new HashMap<>();
        RestartCounts restarts = new RestartCounts(cluster.fabric());
        counted.forEach((betweenSwitches, like) -> {
            usual.put(betweenSwitches, new Usual(atBothEnds(like), restarts));
            like.stream()
                    .filter(link -> Collections.max(drops(link)) > 0)
                    .forEach(link -> links.putIfAbsent(link, new LinkDrops(link, List.of(), List.of())));
        });
        Stream<Finding> declared = perPart(
                        cluster.events(EventKind.LINK_FLAP), FindingKind.FLAPPING, "flaps, says the fabric manager")
                .map(finding -> finding.weighing(Finding.CLEAR));
        ApparentRestarts apparent = new ApparentRestarts(this, cluster);
        return Stream.concat(
                Stream.concat(declared, links.values().stream().flatMap(apparent::asCauses)),
                links.values().stream()
                        .flatMap(drops -> judge(
                                drops,
                                Objects.requireNonNull(usual.get(drops.link()
                                        .node()
                                        .filter(Node::isSwitch)
                                        .isPresent())),
                                cluster,
                                config)));
    }

    private Stream<Finding> judge(LinkDrops drops, Usual usual, Cluster cluster, SiteConfig config) {
        Part link = drops.link();
        List<CounterTotals> tallies = link instanceof Port port
                ? port.ends().stream()
                        .map(end -> CounterTotals.of(end, List.of(Counter.LINK_DOWNED)))
                        .filter(tally -> !tally.isEmpty())
                        .toList()
                : List.of();
        boolean counted = link instanceof Port port
                && countersShowFlaps(port, usual, cluster, config)
                && !areHistory(tallies, cluster);
        long logged = drops.unexplained().stream().mapToLong(Outage::drops).sum();
        List<Finding> findings = new ArrayList<>();
        if (logged > 0) {
            findings.add(logged(drops, logged, isFlapping(drops.unexplained(), logged, config)));
        }
        if (!tallies.isEmpty()) {
            long most = tallies.stream().mapToLong(LinkFlapRule::count).max().orElse(0);
            FindingKind sign = counted ? FindingKind.FLAPPING : FindingKind.RESTART_MARKS;
            if (logged == 0 && drops.restarts().isEmpty() && storedDrops(tallies, cluster) > 0) {
                sign = counted && storedDrops(tallies, cluster) > 1 ? sign : FindingKind.LINK_DROPPED;
            }
            Finding finding = finding(sign, link, counted(link, tallies)).counting(most);
            for (CounterTotals tally : tallies) {
                finding = tally.supporting(finding);
            }
            finding = StoredHistory.date(
                    finding, tallies.stream().map(CounterTotals::port).toList(), List.of(Counter.LINK_DOWNED), cluster);
            // If the logs date every drop that is no restart, the counters allow no others.
            finding = logged > 0
                            && (logged >= most
                                    || (link instanceof Port port && restAreRestarts(port, logged, usual, config)))
                    ? finding.lasting(Finding.Span.AT_ITS_TIMES).at(findings.get(0).times().stream())
                    : finding;
            findings.add(
                    !counted
                            ? finding
                            : finding.weighing(Finding.CLEAR + Math.log10((double) Math.max(1, most)))
                                    .remarking(
                                            tallies.size() > 1
                                                    ? "A restart clears the host's own counter, so drops counted at both ends are not restarts."
                                                    : null));
        }
        if (!drops.restarts().isEmpty()) {
            findings.add(finding(
                            FindingKind.RESTART_MARKS,
                            link,
                            link.linkLabel() + " dropped "
                                    + Phrases.times(drops.restarts().size()) + " in the way of a restart.")
                    .from(LinkDrops.lines(drops.restarts())));
        }
        return findings.stream();
    }

    /** A link may drop once a day, so a short history clears it only of a failure within it. */
    private static boolean areHistory(List<CounterTotals> tallies, Cluster cluster) {
        return tallies.stream().allMatch(tally -> tally.port().counters().rise(Counter.LINK_DOWNED) == 0)
                && tallies.stream()
                        .anyMatch(tally -> StoredHistory.predates(tally.port(), Counter.LINK_DOWNED, DAY, cluster));
    }

    /** Counts the drops within the site's monitoring that no restart accounts for. */
    private static long storedDrops(List<CounterTotals> tallies, Cluster cluster) {
        return tallies.stream()
                .map(CounterTotals::port)
                .filter(end -> cluster.restartsAt(end).isEmpty() && !StoredHistory.farEndRestarted(end))
                .flatMap(end -> end.counters().stored(Counter.LINK_DOWNED).stream())
                .mapToLong(StoredCourse::rise)
                .max()
                .orElse(0);
    }

    private static long count(CounterTotals drops) {
        return drops.readings().isEmpty()
                ? drops.port().counters().rise(Counter.LINK_DOWNED)
                : drops.readings().get(0).value();
    }

    private static String counted(Part link, List<CounterTotals> tallies) {
        List<Long> values = tallies.stream()
                .flatMap(tally -> tally.readings().stream())
                .filter(reading -> !reading.saturated())
                .map(Reading::value)
                .toList();
        boolean rose =
                tallies.stream().anyMatch(tally -> tally.port().counters().rise(Counter.LINK_DOWNED) > 0);
        if (values.size() == 2 && values.get(0).equals(values.get(1)) && !rose) {
            return "both ends of " + link.linkLabel() + " counted " + Phrases.count(values.get(0), "drop") + ".";
        }
        return tallies.stream().map(tally -> Phrases.opening(tally.sentence())).collect(Collectors.joining(" "));
    }

    private Finding logged(LinkDrops drops, long count, boolean flapping) {
        List<Outage> outages = drops.unexplained();
        List<Occurrence> lines = LinkDrops.lines(outages);
        boolean hitJob = lines.stream().anyMatch(Occurrence::fromJobLog);
        boolean caught = outages.stream().anyMatch(Outage::caughtInSamples);
        String back = outages.stream()
                .map(Outage::lasted)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .map(longest -> count == 1
                        ? ", and came back after " + Phrases.duration(longest)
                        : ", each time for " + Phrases.duration(Duration.ofSeconds(longest.toSeconds() + 1))
                                + " or less")
                .filter(text -> outages.stream().allMatch(Outage::cameBack))
                .orElse("");
        String running = outages.stream().allMatch(Outage::seenByHost) ? " while its host kept running" : "";
        Finding finding = finding(
                        flapping ? FindingKind.FLAPPING : FindingKind.LINK_DROPPED,
                        drops.link(),
                        drops.link().linkLabel() + " dropped " + Phrases.times(count) + running + back + ".")
                .from(lines);
        return finding.only(outages.stream()
                        .flatMap(outage -> Stream.ofNullable(outage.time()))
                        .toList())
                .counting(count)
                .weighing(flapping ? Finding.STRONG : hitJob || caught ? Finding.CLEAR : Finding.NONE)
                .critical(hitJob);
    }

    private static boolean isFlapping(List<Outage> outages, long total, SiteConfig config) {
        int enough = (int) Math.ceil(config.limit(Threshold.FLAP_DROPS));
        List<TimeRange> times = outages.stream()
                .flatMap(outage -> Stream.ofNullable(outage.time()))
                .toList();
        if (total >= Math.max(enough, config.limit(Threshold.ONE_END_DROPS)) || times.size() < total) {
            return total >= enough;
        }
        return IntStream.range(Math.max(0, enough - 1), times.size())
                .anyMatch(i -> times.get(i - Math.max(0, enough - 1)).overlaps(times.get(i), DAY));
    }

    private static boolean countersShowFlaps(Port link, Usual usual, Cluster cluster, SiteConfig config) {
        List<Long> counts = drops(link);
        if (counts.isEmpty()) {
            return false;
        }
        long restarts = (long) DROPS_PER_RESTART * cluster.restartsAt(link).size();
        Port end = higherEnd(link);
        long higher = Collections.max(counts) - Math.max(usual.oneEnd.at(end), restarts);
        if (roseBeyondRestarts(link, cluster)) {
            return true;
        }

        boolean noRestartOfASwitch = link.owner().isSwitch() && !link.eitherEnd(SignalErrors::farSwitchRestarted);
        if (counts.size() == 1 || noRestartOfASwitch) {
            int slack = counts.size() == 1 && usual.oneEnd.areCommonAt(end) ? DROPS_PER_RESTART : 1;
            return higher >= slack * config.limit(Threshold.ONE_END_DROPS)
                    || (counts.size() == 2
                            && Collections.min(counts) - usual.bothEnds >= config.limit(Threshold.FLAP_DROPS));
        }
        // A host that was restarted to cure its flapping has forgotten it, but the switch has not. A drop a day may
        // still be restarts.
        return Collections.min(counts) - usual.bothEnds >= config.limit(Threshold.FLAP_DROPS)
                || higher
                        >= Math.max(DROPS_PER_RESTART * config.limit(Threshold.ONE_END_DROPS), (double)
                                RestartCounts.daysBeforeFarEndStarted(end));
    }

    private static Port higherEnd(Port link) {
        return Collections.max(
                link.ends(),
                Comparator.comparingLong(end -> Math.max(
                        end.counters().value(Counter.LINK_DOWNED),
                        end.counters().rise(Counter.LINK_DOWNED))));
    }

    private static boolean restAreRestarts(Port link, long logged, Usual usual, SiteConfig config) {
        List<Long> counts = drops(link);
        long restarts = usual.oneEnd.at(higherEnd(link));
        return restarts > 0
                && counts.size() == 2
                && Collections.min(counts) <= logged
                && Collections.max(counts) - logged - restarts < config.limit(Threshold.ONE_END_DROPS);
    }

    /** Only a restart between the two readings excuses a rise, and one may have gone unlogged. */
    private static boolean roseBeyondRestarts(Port link, Cluster cluster) {
        List<CounterHistory.Trend> trends = link.ends().stream()
                .flatMap(end -> end.counters().trendWithinInput(Counter.LINK_DOWNED).stream())
                .toList();
        List<Long> rises =
                trends.stream().map(trend -> trend.reset() ? 0 : trend.rise()).toList();
        long restarts = cluster.restartsAt(link).stream()
                .filter(restart -> trends.stream()
                        .anyMatch(
                                trend -> trend.span() == null || trend.span().overlaps(restart.time(), Duration.ZERO)))
                .count();
        if (rises.isEmpty()) {
            return false;
        }
        boolean hostCountedIt = rises.size() == 2
                ? Collections.min(rises) > 0
                : drops(link).size() == 1 && !link.owner().isSwitch() && rises.get(0) > 0;
        return (hostCountedIt && restarts == 0) || Collections.max(rises) > DROPS_PER_RESTART * (restarts + 1);
    }

    /** One value for each end that was read. ibdiagnet's log may give only the rise during its run. */
    private static List<Long> drops(Port link) {
        List<Long> drops = new ArrayList<>(2);
        for (Port end : link.ends()) {
            if (end.counters().wasRead(Counter.LINK_DOWNED)) {
                // The monitoring remembers drops that were cleared since.
                drops.add(Math.max(
                        end.counters().value(Counter.LINK_DOWNED),
                        end.counters()
                                .stored(Counter.LINK_DOWNED)
                                .map(StoredCourse::rise)
                                .orElse(0L)));
            } else if (end.counters().rise(Counter.LINK_DOWNED) > 0) {
                drops.add(end.counters().rise(Counter.LINK_DOWNED));
            }
        }
        return drops;
    }

    private static long atBothEnds(List<Port> links) {
        return links.size() < ENOUGH_TO_COMPARE
                ? 0
                : RestartCounts.median(links.stream().mapToLong(link -> Collections.min(drops(link))));
    }
}
