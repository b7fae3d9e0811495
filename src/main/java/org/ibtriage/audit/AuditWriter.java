package org.ibtriage.audit;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.Waiver;
import org.ibtriage.report.model.Audit;
import org.ibtriage.report.model.Report;
import org.ibtriage.wording.Times;

/** Adds the present audit to the course of the earlier ones, and writes the change into its report. */
final class AuditWriter {
    private final Course course;
    private final Moment moment;
    private final SiteConfig config;
    private final Times times;
    private final Waivers waivers;
    private final List<Track> shown;

    AuditWriter(Course course, Moment moment, SiteConfig config, List<Waiver> waivers, Times times) {
        this.course = course;
        this.moment = moment;
        this.config = config;
        this.times = times;
        this.waivers = new Waivers(waivers, moment, Objects.requireNonNullElse(times.zone(), ZoneOffset.UTC));
        this.shown = course.ledger.add(moment);
        course.trends.add(moment, shown);
    }

    /**
     * Voids the waivers of what got worse, and gives the entry that remembers it.
     *
     * @param recorded this same audit from an earlier run; a waiver written since was written with the worsening in view
     */
    Entry voidWaivers(Optional<Entry> recorded) {
        Optional<Set<String>> voidedBefore = recorded.map(entry -> entry.problems().stream()
                .flatMap(problem -> problem.voided().stream())
                .collect(Collectors.toSet()));
        List<Problem> problems = new ArrayList<>();
        for (Track track : shown) {
            Set<String> voided = waivers.naming(track).stream()
                    .filter(waiver -> track.status == Audit.Status.WORSE && waivers.lasts(waiver, moment.time()))
                    .map(Waivers::id)
                    .filter(id -> voidedBefore.map(ids -> ids.contains(id)).orElse(true))
                    .collect(Collectors.toSet());
            track.voidedWaivers.addAll(voided);
            problems.add(track.problem().voiding(voided));
        }
        Entry entry = moment.entry();
        return new Entry(
                entry.collected(), entry.input(), problems, entry.harmless(), entry.coverage(), entry.hardware());
    }

    Report write(Report report, List<String> assumptions, List<String> notices, int damaged) {
        Standings standings = new Standings(course.ledger, moment, waivers, times);
        List<Audit.Standing> problems = shown.stream().map(standings::of).toList();
        List<Audit.Standing> all = Stream.concat(
                        problems.stream(),
                        report.diagnoses().stream().skip(shown.size()).map(standings::ofHarmless))
                .toList();
        List<Audit.Resolved> resolved =
                standings.resolved().stream().map(Standings::asResolved).toList();
        List<Audit.Unseen> unseen =
                standings.outOfSight().stream().map(standings::asUnseen).toList();
        boolean doubtful = report.verdict() == Report.Verdict.HEALTHY
                && standings.outOfSight().stream()
                        .anyMatch(track -> !Sight.isOfJobOnly(track.problem())
                                && waivers.holding(track).isEmpty());
        Report.Verdict verdict = doubtful ? Report.Verdict.INCONCLUSIVE : report.verdict();
        Audit audit = new Audit(
                moment.time(),
                course.previous,
                course.memory.audits(),
                Headline.of(problems, resolved, unseen, verdict, course.previous, moment.time(), times),
                all,
                resolved,
                unseen,
                Drift.at(moment),
                course.trends.offenders(course.ledger.tracks()),
                new WorkList(moment, config).of(shown, problems),
                course.trends.tallies(),
                Trends.ofLinks(Stream.concat(shown.stream(), standings.resolved().stream()), moment),
                damaged,
                Stream.concat(notices.stream(), standings.idleWaivers(shown).stream())
                        .toList());
        return report.audited(
                audit,
                verdict,
                doubtful
                        ? "No fault was found, but this input cannot show that the fabric is healthy: an earlier problem is out of its sight."
                        : report.headline(),
                assumptions);
    }
}
