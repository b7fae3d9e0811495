package org.ibtriage.audit.tracking;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ibtriage.audit.baseline.AuditContext;
import org.ibtriage.audit.baseline.FabricChanges;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.Waiver;
import org.ibtriage.history.HistoryEntry;
import org.ibtriage.history.RecordedProblem;
import org.ibtriage.report.model.Audit;
import org.ibtriage.report.model.Period;
import org.ibtriage.report.model.Report;
import org.ibtriage.wording.Times;

/** Adds the present audit to the series of the earlier ones, and writes the change into its report. */
public final class AuditWriter {
    private final AuditSeries series;
    private final AuditContext context;
    private final SiteConfig config;
    private final Times times;
    private final Waivers waivers;
    private final List<TrackedProblem> shown;

    public AuditWriter(AuditSeries series, AuditContext context, SiteConfig config, List<Waiver> waivers, Times times) {
        this.series = series;
        this.context = context;
        this.config = config;
        this.times = times;
        this.waivers = new Waivers(waivers, context, Objects.requireNonNullElse(times.zone(), ZoneOffset.UTC));
        this.shown = series.track(context);
    }

    /**
     * Voids the waivers of what got worse, and gives the entry that remembers it.
     *
     * @param recorded this same audit from an earlier run; a waiver written since was written with the worsening in view
     */
    public HistoryEntry voidWaivers(Optional<HistoryEntry> recorded) {
        Optional<Set<String>> voidedBefore = recorded.map(entry -> entry.problems().stream()
                .flatMap(problem -> problem.voided().stream())
                .collect(Collectors.toSet()));
        List<RecordedProblem> problems = new ArrayList<>();
        for (TrackedProblem tracked : shown) {
            Set<String> voided = waivers.naming(tracked).stream()
                    .filter(waiver -> tracked.status == Audit.Status.WORSE && waivers.lasts(waiver, context.time()))
                    .map(Waivers::id)
                    .filter(id -> voidedBefore.map(ids -> ids.contains(id)).orElse(true))
                    .collect(Collectors.toSet());
            tracked.voidedWaivers.addAll(voided);
            problems.add(tracked.problem().voiding(voided));
        }
        HistoryEntry entry = context.entry();
        return new HistoryEntry(
                entry.collected(),
                entry.input(),
                problems,
                entry.harmless(),
                entry.past(),
                entry.coverage(),
                entry.hardware());
    }

    /** Gives the incidents of that time which earlier audits found, and which are over. */
    public List<Period.Episode> pastWithin(Instant since, Instant until) {
        return series.episodes.within(since, until).stream()
                .filter(episode -> !episode.isOpen() && episode.found().isBefore(context.time()))
                .toList();
    }

    /** Of the entry's problem with that index. */
    public boolean isWorse(int problem) {
        return shown.get(problem).status == Audit.Status.WORSE;
    }

    /** Adds the audit to the report. {@code stands} is false for the index of a problem that the notes dismiss. */
    public Report write(
            Report report,
            IntPredicate stands,
            List<Period.Episode> past,
            List<String> assumptions,
            List<String> notices,
            int damaged) {
        ProblemStatuses statuses = new ProblemStatuses(series.tracker, context, waivers, times);
        List<TrackedProblem> told = IntStream.range(0, shown.size())
                .filter(stands)
                .mapToObj(shown::get)
                .toList();
        int dismissed = shown.size() - told.size();
        List<Audit.Standing> problems = told.stream().map(statuses::of).toList();
        List<Audit.Standing> all = Stream.concat(
                        problems.stream(),
                        report.diagnoses().stream().skip(told.size()).map(statuses::ofHarmless))
                .toList();
        List<Audit.Resolved> resolved =
                statuses.resolved().stream().map(ProblemStatuses::asResolved).toList();
        List<Audit.Unseen> unseen =
                statuses.outOfSight().stream().map(statuses::asUnseen).toList();
        boolean doubtful = report.verdict() == Report.Verdict.HEALTHY
                && statuses.outOfSight().stream()
                        .anyMatch(tracked -> !RecheckCoverage.isOfJobOnly(tracked.problem())
                                && waivers.holding(tracked).isEmpty());
        List<String> blindSpots = series.blindSpots.of(context.entry());
        String doubt = doubtful
                ? "an earlier problem is out of its sight"
                : report.verdict() == Report.Verdict.HEALTHY && !blindSpots.isEmpty()
                        ? "it holds far less than earlier ones"
                        : null;
        Report.Verdict verdict = doubt == null ? report.verdict() : Report.Verdict.INCONCLUSIVE;
        boolean anyProblem = !shown.isEmpty() || !resolved.isEmpty() || !unseen.isEmpty();
        String change = AuditHeadline.of(
                problems, dismissed, resolved, unseen, verdict, series.previous, context.time(), times);
        Audit audit = new Audit(
                context.time(),
                series.previous,
                series.lastKnown.audits(),
                blindSpots.isEmpty() ? change : blindSpots.get(0) + (anyProblem ? " " + change : ""),
                all,
                resolved,
                unseen,
                past.stream()
                        .filter(episode -> resolved.stream()
                                .noneMatch(gone -> gone.diagnosis().equals(episode.diagnosis())))
                        .toList(),
                FabricChanges.at(context),
                series.trends.offenders(series.tracker.trackedProblems()),
                new WorkList(context, config).of(told, problems),
                series.trends.tallies(),
                Trends.ofLinks(Stream.concat(told.stream(), statuses.resolved().stream()), context),
                damaged,
                blindSpots,
                Stream.of(blindSpots.stream().skip(1).toList(), notices, statuses.idleWaivers(shown))
                        .flatMap(List::stream)
                        .toList());
        return report.audited(
                audit,
                verdict,
                doubt != null
                        ? "No fault was found, but this input cannot show that the fabric is healthy: " + doubt + "."
                        : report.headline(),
                assumptions);
    }
}
