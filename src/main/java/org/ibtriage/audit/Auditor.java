package org.ibtriage.audit;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.ibtriage.audit.baseline.AuditContext;
import org.ibtriage.audit.baseline.CollectionTime;
import org.ibtriage.audit.baseline.CounterDelta;
import org.ibtriage.audit.baseline.LogSpans;
import org.ibtriage.audit.baseline.OlderTopology;
import org.ibtriage.audit.baseline.RecordedAudits;
import org.ibtriage.audit.baseline.SeenEvents;
import org.ibtriage.audit.baseline.SnapshotBuilder;
import org.ibtriage.audit.baseline.TopologyListings;
import org.ibtriage.audit.tracking.AuditSeries;
import org.ibtriage.audit.tracking.AuditWriter;
import org.ibtriage.audit.tracking.PeriodWriter;
import org.ibtriage.audit.tracking.RecheckCoverage;
import org.ibtriage.config.Waiver;
import org.ibtriage.diagnosis.Incident;
import org.ibtriage.history.FabricSnapshot;
import org.ibtriage.history.History;
import org.ibtriage.history.HistoryEntry;
import org.ibtriage.history.HistoryException;
import org.ibtriage.history.LogCoverage;
import org.ibtriage.history.PortId;
import org.ibtriage.history.RecordedProblem;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.time.Source;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.InputNames;
import org.ibtriage.narrative.Options;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.observation.Stamp;
import org.ibtriage.report.data.Ids;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.Report;
import org.ibtriage.rules.Rule;
import org.ibtriage.rules.Rules;
import org.ibtriage.value.Cause;
import org.ibtriage.value.Severity;
import org.ibtriage.wording.Phrases;
import org.ibtriage.wording.Times;

/** Analyses one input against the audits that were collected before it. */
public final class Auditor {
    /** The report, and the entry that is still to be recorded. */
    public static final class Result {
        private final Report report;
        private final HistoryEntry entry;
        private final History history;

        private final Analysis.Study study;

        private Result(Report report, HistoryEntry entry, History history, Analysis.Study study) {
            this.study = study;
            this.report = report;
            this.entry = entry;
            this.history = history;
        }

        public Report report() {
            return report;
        }

        /** Of the hosts and switches in the input. */
        public Collection<String> names() {
            return InputNames.of(study);
        }

        public Analysis.Study study() {
            return study;
        }

        /** Throws a {@link HistoryException} if it cannot. */
        public Path record() {
            return history.record(entry);
        }
    }

    private final History history;
    private final Options options;
    private final List<Waiver> waivers;
    private final String version;

    public Auditor(History history, Options options, List<Waiver> waivers, String version) {
        this.history = history;
        this.options = options;
        this.waivers = waivers;
        this.version = version;
    }

    /** What a waiver may name. */
    public static List<String> waivable() {
        return Stream.concat(
                        Rules.all().stream().map(Rule::id),
                        Stream.of(Cause.values()).map(Ids::of))
                .distinct()
                .toList();
    }

    /**
     * Throws a {@link HistoryException} if the history cannot be read, is too new, or is of another fabric.
     *
     * @param at the time of collection, or unknown for the input's own
     */
    public Result audit(ParsedInput parsedInput, Stamp at, Instant now) {
        List<History.EntryFile> entryFiles = history.entryFiles();
        Cluster alone = cluster(parsedInput, options);
        String input = digest(parsedInput);
        List<String> assumptions = new ArrayList<>();
        CollectionTime collectionTime = CollectionTime.of(
                parsedInput,
                alone,
                at,
                entryFiles.stream().filter(entryFile -> entryFile.input().equals(input)),
                now,
                assumptions);
        Times times = new Times(alone.clock().zone().orElse(null));
        SeenEvents seenEvents = new SeenEvents(alone);
        AuditSeries series = new AuditSeries(options.config(), times, seenEvents::add);
        Map<Boolean, List<History.EntryFile>> same = entryFiles.stream()
                .collect(Collectors.partitioningBy(entryFile ->
                        entryFile.input().equals(input) && entryFile.collected().equals(collectionTime.collected())));
        List<History.EntryFile> others = Objects.requireNonNull(same.get(false));
        series.follow(
                history,
                others.stream()
                        .filter(entryFile -> !entryFile.collected().isAfter(collectionTime.collected()))
                        .toList());

        SnapshotBuilder snapshots = new SnapshotBuilder(series.lastKnown, collectionTime);
        FabricSnapshot hardware = snapshots.of(alone);
        List<History.EntryFile> later = others.stream()
                .filter(entryFile -> entryFile.collected().isAfter(collectionTime.collected()))
                .toList();
        requireSameFabric(hardware, series.fabric().or(() -> firstFabric(later)));
        Map<PortId, CounterDelta> deltas = series.lastKnown.deltas(hardware, collectionTime.collected());
        ParsedInput dated = TopologyListings.dated(parsedInput, alone, collectionTime);
        List<ParsedFile> topologies = TopologyListings.newest(alone, collectionTime)
                .map(listing -> new OlderTopology(series.lastKnown, hardware, collectionTime)
                        .before(listing, link -> series.isStillMissed(link, collectionTime.collected())))
                .orElse(List.of());
        Analysis analysis = new Analysis(
                topologies.isEmpty() ? parsedInput : dated,
                options,
                new RecordedAudits(
                        series.lastKnown,
                        seenEvents,
                        snapshots,
                        collectionTime,
                        hardware,
                        deltas,
                        options.config(),
                        topologies));
        // The history gets what the notes dismiss too, or it would count as repaired.
        Analysis.Study study = analysis.study(incident -> true, version, now);

        HistoryEntry entry = entry(
                study,
                snapshots,
                collectionTime.collected(),
                input,
                new LogCoverage(
                        LogSpans.of(alone, collectionTime.own().to()),
                        seenEvents.ofPresentAudit(),
                        Set.of(),
                        alone.sources().stream().map(Source::format).collect(Collectors.toSet())),
                hardware);
        Optional<HistoryEntry> recorded = Objects.requireNonNull(same.get(true)).stream()
                .flatMap(entryFile -> history.read(entryFile).stream())
                .findFirst();
        List<String> notices = new ArrayList<>(history.damage());
        List<String> undated = seenEvents.undatedFiles();
        if (!undated.isEmpty() && series.lastKnown.audits() > 0) {
            notices.add("Nothing dates the messages in " + Phrases.list(undated)
                    + ", so they count as new at each audit that is given them.");
        }
        if (!later.isEmpty()) {
            notices.add("This input is older than " + Phrases.count(later.size(), "audit")
                    + " in the history. It takes its place by date, and is compared with those before it.");
        }
        AuditWriter writer = new AuditWriter(
                series, new AuditContext(entry, deltas, series.lastKnown), options.config(), waivers, times);
        HistoryEntry waived = writer.voidWaivers(recorded);
        Analysis.Study told = study;
        if (!options.notes().dismissals().isEmpty()) {
            Set<Incident> worse = byIdentity(IntStream.range(0, entry.problems().size())
                    .filter(writer::isWorse)
                    .mapToObj(study.incidents()::get)
                    .toList());
            told = analysis.study(worse::contains, version, now);
            if (analysis.dismissed().stream().anyMatch(worse::contains)) {
                notices.add("The notes dismiss a problem that has got worse, so it is reported all the same.");
            }
        }
        Set<Incident> standing = byIdentity(told.incidents());
        return new Result(
                writer.write(
                        told.report(),
                        problem -> standing.contains(study.incidents().get(problem)),
                        PeriodWriter.instant(options.since(), times.zone())
                                .map(since -> writer.pastWithin(
                                        since,
                                        PeriodWriter.instant(options.until(), times.zone())
                                                .orElse(collectionTime.collected())))
                                .orElse(List.of()),
                        assumptions,
                        notices,
                        history.damage().size()),
                waived,
                history,
                told);
    }

    private static Set<Incident> byIdentity(List<Incident> incidents) {
        Set<Incident> set = Collections.newSetFromMap(new IdentityHashMap<>());
        set.addAll(incidents);
        return set;
    }

    static Cluster cluster(ParsedInput parsedInput, Options options) {
        return new Cluster(parsedInput, options.zone(), options.notes().failedAt(), options.since(), options.until());
    }

    /** Of the content alone, so that a bundle is the same under any name, packed or not. */
    private static String digest(ParsedInput parsedInput) {
        return DigestUtils.sha256Hex(parsedInput.files().stream()
                .filter(file -> !file.sections().isEmpty())
                .map(file -> Objects.requireNonNullElseGet(
                        file.sha256(), () -> file.sections().toString()))
                .sorted()
                .collect(Collectors.joining("\n")));
    }

    private Optional<FabricSnapshot> firstFabric(List<History.EntryFile> entryFiles) {
        return entryFiles.stream()
                .flatMap(entryFile -> history.read(entryFile).stream())
                .map(HistoryEntry::hardware)
                .filter(hardware -> !hardware.devices().isEmpty())
                .findFirst();
    }

    private void requireSameFabric(FabricSnapshot hardware, Optional<FabricSnapshot> known) {
        if (known.filter(hardware::isForeignTo).isPresent()) {
            throw new HistoryException(
                    "this input is from another fabric than the history in " + history
                            + ": they have no switch and few or no adapters in common, by GUID."
                            + " Give each fabric a --history folder of its own. Nothing was recorded.",
                    null);
        }
    }

    private static HistoryEntry entry(
            Analysis.Study study,
            SnapshotBuilder snapshots,
            Instant collected,
            String input,
            LogCoverage coverage,
            FabricSnapshot hardware) {
        Map<String, List<Source>> sources =
                study.cluster().sources().stream().collect(Collectors.groupingBy(Source::file));
        List<Diagnosis> diagnoses = study.report().diagnoses();
        List<RecordedProblem> problems = new ArrayList<>();
        List<String> harmless = new ArrayList<>();
        for (int i = 0; i < diagnoses.size(); i++) {
            if (diagnoses.get(i).severity() == Severity.INFO) {
                harmless.add(diagnoses.get(i).title());
            } else {
                Incident incident = study.incidents().get(i);
                problems.add(ProblemRecords.of(
                        diagnoses.get(i),
                        incident,
                        RecheckCoverage.inputsThatShowed(incident, sources),
                        snapshots::idOf));
            }
        }
        return new HistoryEntry(
                collected,
                input,
                problems,
                harmless,
                diagnoses.stream().filter(Diagnosis::isPast).toList(),
                coverage,
                hardware);
    }
}
