package org.ibtriage.analysis;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.model.Occurrence;
import org.ibtriage.model.Picture;
import org.ibtriage.model.TimeRange;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Intake;
import org.ibtriage.observation.Manifest;
import org.ibtriage.observation.Section;
import org.ibtriage.report.model.Report;
import org.ibtriage.rules.Finding;
import org.ibtriage.rules.Need;
import org.ibtriage.rules.Rules;
import org.ibtriage.value.Citation;
import org.ibtriage.value.PortState;
import org.ibtriage.wording.Phrases;

/** What was checked, what was not, and whether that is enough to call the fabric healthy. */
final class Checks {
    private static final List<Need> ESSENTIAL = List.of(Need.PORT_STATES, Need.COUNTERS);
    private static final List<Need> WORTH_NAMING = List.of(
            Need.PORT_STATES,
            Need.COUNTERS,
            Need.SM_LOG,
            Need.HOST_LOG,
            Need.JOB_LOG,
            Need.SWITCH_LOG,
            Need.CABLE_DATA);

    private final Map<Need, Need.Coverage> coverage = new EnumMap<>(Need.class);
    private final Picture picture;
    private final Intake intake;
    private final List<Finding> findings;

    Checks(Picture picture, Intake intake, List<Finding> findings) {
        this.picture = picture;
        this.intake = intake;
        this.findings = findings;
    }

    private Need.Coverage coverage(Need need) {
        return coverage.computeIfAbsent(need, key -> key.coverage(picture));
    }

    private boolean has(Need need) {
        return coverage(need).extent() != Need.Extent.NONE;
    }

    List<Report.Check> byRule() {
        Set<String> fired =
                findings.stream().filter(Finding::weighs).map(Finding::rule).collect(Collectors.toSet());
        Stream<Report.Check> rules = Rules.all().stream().map(rule -> {
            Need main = rule.needs().get(0);
            List<String> seen = rule.needs().stream()
                    .filter(this::has)
                    .map(need -> coverage(need).words())
                    .toList();
            boolean whole = coverage(main).extent() == Need.Extent.WHOLE;
            Report.Outcome outcome = fired.contains(rule.id())
                    ? Report.Outcome.FOUND
                    : whole
                            ? Report.Outcome.CLEAR
                            : seen.isEmpty() ? Report.Outcome.NOT_CHECKED : Report.Outcome.PARTLY;
            String note = (seen.isEmpty() ? "" : "Seen: " + Phrases.list(seen) + ". ")
                    + (has(main) ? "" : "The input lacks " + main.words() + ".");
            return new Report.Check(rule.id(), rule.title(), outcome, note.strip(), whole ? null : main.command());
        });
        return Stream.concat(rules, failedTools()).toList();
    }

    /** Whatever the collector or a tool tried and could not get. */
    private Stream<Report.Check> failedTools() {
        Stream<Report.Check> missing = intake.manifests().stream()
                .flatMap(manifest -> manifest.missing().stream())
                .collect(Collectors.toMap(
                        Manifest.Missing::reason, Manifest.Missing::source, (first, more) -> first, LinkedHashMap::new))
                .entrySet()
                .stream()
                .map(item -> new Report.Check(
                        "collection",
                        "Not collected: " + item.getValue(),
                        Report.Outcome.NOT_CHECKED,
                        item.getKey(),
                        "ibtriage-collect"));
        Stream<Report.Check> failed = picture.events(EventKind.TOOL_FAILED).stream()
                .map(Occurrence::citation)
                .collect(Collectors.toMap(Citation::file, line -> line, (first, more) -> first, TreeMap::new))
                .values()
                .stream()
                .map(line -> new Report.Check(
                        "collection",
                        "A tool failed at " + line.file() + ":" + line.line(),
                        Report.Outcome.NOT_CHECKED,
                        line.text(),
                        null));
        return Stream.concat(missing, failed);
    }

    String summary() {
        List<String> seen = WORTH_NAMING.stream()
                .filter(this::has)
                .map(need -> coverage(need).words() + extent(need))
                .toList();
        List<String> unseen = WORTH_NAMING.stream()
                .filter(need -> !has(need))
                .map(Need::words)
                .toList();
        return ((seen.isEmpty() ? "" : "Checked: " + String.join("; ", seen) + ". ")
                        + (unseen.isEmpty() ? "" : "Not seen: " + String.join("; ", unseen) + "."))
                .strip();
    }

    /** A log clears only the time that it covers. */
    private String extent(Need need) {
        Section.Kind kind =
                need == Need.SM_LOG ? Section.Kind.SM_LOG : need == Need.HOST_LOG ? Section.Kind.HOST_LOG : null;
        return Optional.ofNullable(kind)
                .flatMap(logs -> picture.sources(logs).stream()
                        .flatMap(log -> log.span().stream())
                        .reduce(TimeRange::through))
                .map(span -> ", covering "
                        + (span.length().toSeconds() < 1 ? "under a second" : Phrases.duration(span.length())))
                .orElse("");
    }

    /** Empty if an absence of faults would mean health. */
    Optional<String> whyNotHealthy() {
        List<String> lacking = ESSENTIAL.stream()
                .filter(need -> coverage(need).extent() != Need.Extent.WHOLE)
                .map(need -> has(need) ? "it has only " + coverage(need).words() : "it lacks " + need.words())
                .toList();
        if (!lacking.isEmpty()) {
            return Optional.of(Phrases.list(lacking));
        }
        if (picture.fabric().managers().isEmpty()
                && picture.fabric().ports().noneMatch(port -> port.status().state() == PortState.ACTIVE)
                && !has(Need.SM_LOG)) {
            return Optional.of("nothing in it shows a running subnet manager");
        }
        Optional<String> damaged =
                intake.damaged().stream().findFirst().map(file -> file.file() + " could be read only in part");
        return damaged.or(() -> picture.events(EventKind.NOT_UNDERSTOOD).stream()
                .findAny()
                .map(line -> "it has InfiniBand errors that were not understood"));
    }
}
