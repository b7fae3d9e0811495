package org.ibtriage.narrative;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.catalog.Catalog;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.config.Threshold;
import org.ibtriage.diagnosis.Diagnoser;
import org.ibtriage.diagnosis.Drain;
import org.ibtriage.diagnosis.Incident;
import org.ibtriage.diagnosis.LikeIncidents;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.PriorAudits;
import org.ibtriage.model.event.Occurrence;
import org.ibtriage.model.fabric.Fabric;
import org.ibtriage.narrative.advice.Advice;
import org.ibtriage.narrative.advice.Adviser;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.observation.Section;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.JobSummary;
import org.ibtriage.report.model.Report;
import org.ibtriage.rules.Finding;
import org.ibtriage.rules.OrderedReloads;
import org.ibtriage.rules.Rules;
import org.ibtriage.rules.performance.SlowRuns;
import org.ibtriage.value.Severity;
import org.ibtriage.wording.Phrases;

/** From what was read to the report. */
public final class Analysis {
    private static final String SCATTERED =
            "Many jobs failed on unanswered transfers, but they have no part in common: no host or switch is in more of the failures than chance allows. Replace nothing yet, and collect the port counters and the hosts' logs.";

    private static final String NOT_UNDERSTOOD =
            "The input has lines about RDMA that ibtriage does not understand, so it can neither name a fault nor rule one out.";

    private final ParsedInput parsedInput;
    private final Options options;
    private final PriorAudits priorAudits;
    private final Catalog catalog;
    private final Cluster cluster;
    private final JobChoice chosen;
    private final List<Finding> findings;
    private final Diagnoser.Result result;

    /** Runs the rules and the diagnosis. */
    public Analysis(ParsedInput parsedInput, Options options, PriorAudits priorAudits) {
        this.parsedInput = parsedInput;
        this.options = options;
        this.priorAudits = priorAudits;
        SiteConfig config = options.config();
        catalog = Advice.catalog(config);
        cluster = new Cluster(
                parsedInput, options.zone(), options.notes().failedAt(), options.since(), options.until(), priorAudits);
        chosen = JobChoice.of(options.job(), cluster);
        findings = Rules.all().stream()
                .flatMap(rule -> rule.check(cluster, config))
                .filter(finding -> !new OrderedReloads(cluster).accountFor(finding))
                .filter(chosen::keeps)
                .toList();
        result = new Diagnoser(cluster, config, options.notes()).diagnose(findings);
    }

    /**
     * A report, with what it was made from.
     *
     * @param incidents those of the report's first diagnoses, in their order; the other diagnoses are harmless
     */
    public record Study(Report report, Cluster cluster, List<Incident> incidents) {
        public List<String> timeWarnings() {
            return cluster.timeWarnings();
        }

        /** The report's patterns that bear on the diagnosis of that number, counted from 1. */
        public List<String> patternsOf(int number) {
            return number > incidents.size()
                    ? List.of()
                    : CommonTraits.bearingOn(incidents.get(number - 1), incidents, report.patterns());
        }
    }

    public static Report analyze(ParsedInput parsedInput, Options options, String version, Instant now) {
        return study(parsedInput, options, version, now).report();
    }

    public static Study study(ParsedInput parsedInput, Options options, String version, Instant now) {
        return new Analysis(parsedInput, options, PriorAudits.NONE).study(incident -> false, version, now);
    }

    /** The incidents that the notes would dismiss. */
    public List<Incident> dismissed() {
        return dismissals(incident -> false).dismissed();
    }

    private Dismissals dismissals(Predicate<Incident> exempt) {
        return new Dismissals(
                options.notes().dismissals(),
                result.incidents(),
                exempt,
                new Suspects(options.config()),
                new Lookup(cluster));
    }

    /** Writes the report. The notes dismiss no incident that is {@code exempt}. */
    public Study study(Predicate<Incident> exempt, String version, Instant now) {
        SiteConfig config = options.config();
        Suspects suspects = new Suspects(config);
        Dismissals dismissals = dismissals(exempt);
        // An audit follows each part from one time to the next, so it keeps them apart.
        List<LikeIncidents> like = priorAudits.equals(PriorAudits.NONE)
                ? LikeIncidents.among(dismissals.standing())
                : LikeIncidents.eachAlone(dismissals.standing());
        List<Incident> incidents = like.stream().map(LikeIncidents::worst).toList();
        When when = new When(cluster);

        IncidentWriter writer =
                new IncidentWriter(cluster, when, suspects, new Adviser(cluster, catalog), new Drain(cluster));
        List<Diagnosis> diagnoses = Stream.concat(
                        like.stream().map(writer::write), new HarmlessWriter(when, suspects, catalog).write(result))
                .toList();
        Checks checks = new Checks(cluster, parsedInput, findings);
        Optional<String> allDismissed = dismissals.headline();
        Report.Verdict verdict = allDismissed.isPresent() ? Report.Verdict.INCONCLUSIVE : verdict(diagnoses, checks);
        Fabric.Size size = cluster.fabric().size();
        List<JobSummary> jobs = SlowJobs.among(
                JobSummaries.of(chosen.jobs(), incidents), chosen, new SlowRuns(cluster, config).runs(), incidents);
        Report report = new Report(
                version,
                now,
                verdict,
                Stream.concat(
                                Stream.of(allDismissed.orElseGet(() -> result.scattered()
                                        ? SCATTERED
                                        : headline(verdict, diagnoses, checks, incidents, cluster))),
                                cluster.timeWarnings().stream())
                        .collect(Collectors.joining(" ")),
                checks.summary(),
                cluster.clock().zone().orElse(null),
                new Report.FabricSize(size.switches(), size.adapters(), size.links()),
                diagnoses,
                jobs,
                new JobDetailsWriter(cluster, config, incidents).write(jobs),
                checks.byRule(),
                Stream.concat(chosen.assumption().stream(), assumptions(cluster, parsedInput, result).stream())
                        .toList(),
                new CommonTraits(cluster, config).of(dismissals.standing()),
                NotesAnswer.to(options.notes(), like, dismissals, writer, cluster),
                AdministratorsNote.of(cluster, diagnoses).orElse(null),
                notUnderstood(cluster),
                new TimelineWriter(cluster, incidents).entries(),
                Listings.inventory(cluster, config),
                Listings.ports(cluster),
                Listings.inputs(parsedInput, cluster, when),
                Stream.of(Threshold.values())
                        .map(limit -> new Report.Limit(limit.key(), config.limit(limit), limit.unit(), limit.source()))
                        .toList(),
                config.letterhead(),
                null);
        return new Study(report, cluster, incidents);
    }

    private static Report.Verdict verdict(List<Diagnosis> diagnoses, Checks checks) {
        return switch (diagnoses.stream()
                .map(Diagnosis::severity)
                .max(Comparator.naturalOrder())
                .orElse(Severity.INFO)) {
            case CRITICAL -> Report.Verdict.CRITICAL;
            case WARNING -> Report.Verdict.WARNING;
            case INFO -> checks.whyNotHealthy().isEmpty() ? Report.Verdict.HEALTHY : Report.Verdict.INCONCLUSIVE;
        };
    }

    private static String headline(
            Report.Verdict verdict,
            List<Diagnosis> diagnoses,
            Checks checks,
            List<Incident> incidents,
            Cluster cluster) {
        return switch (verdict) {
            case HEALTHY -> "No fault was found in the fabric's links, counters and subnet manager.";
            case INCONCLUSIVE -> inconclusive(diagnoses, checks, cluster);
            case WARNING, CRITICAL -> JobHeadline.of(incidents.get(0), diagnoses, cluster);
        };
    }

    private static String inconclusive(List<Diagnosis> harmless, Checks checks, Cluster cluster) {
        if (!cluster.events(EventKind.NOT_UNDERSTOOD).isEmpty()) {
            return NOT_UNDERSTOOD;
        }
        boolean onlyMessages = cluster.fabric().size().links() == 0
                && !cluster.events(EventKind.HARMLESS).isEmpty()
                && harmless.stream().allMatch(each -> each.rules().contains("harmless"));
        return (onlyMessages ? "What was recognised is harmless" : "No fault was found")
                + ", but this input cannot show that the fabric is healthy: "
                + checks.whyNotHealthy().orElseThrow() + ".";
    }

    private static List<String> assumptions(Cluster cluster, ParsedInput parsedInput, Diagnoser.Result result) {
        List<String> assumptions = new ArrayList<>(cluster.assumptions());
        List<String> undated =
                cluster.events(event -> event.time() == null && event.source().kind() != Section.Kind.TOOL).stream()
                        .map(event -> event.source().file())
                        .distinct()
                        .sorted()
                        .toList();
        if (!undated.isEmpty() && parsedInput.files().size() > 1) {
            assumptions.add(Phrases.list(undated)
                    + (undated.size() == 1
                            ? " has no times, so its messages are"
                            : " have no times, so their messages are")
                    + " taken as simultaneous with the rest of the input.");
        }
        if (result.sampled()) {
            assumptions.add(
                    "The input shows so many signs that each suspect was ranked by those next to it and a sample of the rest. "
                            + "Every sign is reported, but two problems here may have one cause. Narrow the time with --since and --until for an exact ranking.");
        }
        return assumptions;
    }

    private static List<Report.Unexplained> notUnderstood(Cluster cluster) {
        Map<String, Report.Unexplained> byShape = new LinkedHashMap<>();
        for (Occurrence line : cluster.events(EventKind.NOT_UNDERSTOOD)) {
            byShape.merge(
                    line.citation().text().replaceAll("\\p{XDigit}*\\d\\p{XDigit}*", "0"),
                    new Report.Unexplained(line.count(), line.citation()),
                    (first, more) -> new Report.Unexplained(first.count() + more.count(), first.example()));
        }
        return byShape.values().stream()
                .sorted(Comparator.comparingLong(line -> -line.count()))
                .toList();
    }
}
