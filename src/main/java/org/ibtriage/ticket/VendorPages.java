package org.ibtriage.ticket;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.config.Notes;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.report.data.EndFacts;
import org.ibtriage.report.data.Wording;
import org.ibtriage.report.model.CounterRise;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.report.model.TimelineEntry;
import org.ibtriage.report.spelling.TimeFormats;
import org.ibtriage.report.view.EndTable;
import org.ibtriage.report.view.LabelledValue;
import org.ibtriage.report.view.Masthead;
import org.ibtriage.report.view.Shown;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.ibtriage.wording.Phrases;
import org.jspecify.annotations.Nullable;

/** What pdf/ticket.ftl shows: two or three pages for a support desk, without the customer's steps and commands. */
record VendorPages(
        String version,
        Masthead masthead,
        Report.Verdict verdict,
        String subject,
        String request,
        List<LabelledValue> facts,
        String endsTitle,
        EndTable ends,
        int moreEnds,
        List<CountedPort> counters,
        List<String> tried,
        Shown<DatedWords> statements,
        String zone,
        Shown<DatedWords> events,
        @Nullable String opinion) {
    private static final int MOST_PORTS = 4;
    private static final int MOST_STATEMENTS = 8;
    private static final int MOST_EVENTS = 30;

    record CountedPort(String name, List<NamedCount> counters, String sources) {}

    record NamedCount(String name, String value, String rise) {}

    record DatedWords(String when, String text, String source) {}

    /** Lays out a report that has only the one diagnosis. */
    static VendorPages of(
            Report report, Notes notes, ParsedInput input, Function<PortRow, Map<Counter, CounterRise>> rises) {
        Diagnosis diagnosis = report.diagnoses().get(0);
        List<EndFacts> ends = EndFacts.of(report);
        List<Suspect> first = diagnosis.suspects().stream().limit(1).toList();
        boolean isLink = ends.size() == 2 && first.get(0).kind() == Suspect.Kind.LINK;
        TimeFormats times = new TimeFormats(report.zone());
        return new VendorPages(
                report.version(),
                Masthead.of(report),
                report.verdict(),
                Opening.subject(report, notes),
                Opening.request(diagnosis, notes),
                facts(report, diagnosis, input),
                isLink ? "Both ends of the link" : "The part",
                withPartNumbers(EndTable.forVendor(ends, first.stream().anyMatch(EndTable::hasCable)), ends),
                first.stream().mapToInt(suspect -> suspect.ends().size()).sum() - ends.size(),
                countedPorts(ends)
                        .map(port -> counted(port, rises.apply(port)))
                        .filter(port -> !port.counters.isEmpty())
                        .toList(),
                report.notes().tried(),
                Shown.first(diagnosis.happened(), MOST_STATEMENTS).map(VendorPages::told),
                report.zone() == null ? "" : times.zoneName(),
                events(report).map(alike -> dated(alike, times)),
                report.notes().opinion());
    }

    /** The lines that the tables of counters and events cite, whose files must be in the zip. */
    static Stream<Citation> citedInTables(Report report) {
        return Stream.concat(
                countedPorts(EndFacts.of(report))
                        .flatMap(port -> port.errorCounters().stream())
                        .filter(EndText::isOfInterest)
                        .map(Reading::citation),
                events(report).items().stream().map(alike -> alike.get(0).citation()));
    }

    /** They stand below the model, which is often only the family of the chip. */
    private static EndTable withPartNumbers(EndTable table, List<EndFacts> ends) {
        List<String> numbers = ends.stream()
                .map(end -> end.devices().stream()
                        .flatMap(device -> Stream.ofNullable(device.partNumber()))
                        .distinct()
                        .collect(Collectors.joining(", ")))
                .toList();
        List<EndTable.EndRow> rows = new ArrayList<>(table.rows());
        if (!numbers.stream().allMatch(String::isEmpty)) {
            rows.add(1, new EndTable.EndRow("Part number", numbers));
        }
        return new EndTable(table.names(), rows);
    }

    private static Stream<PortRow> countedPorts(List<EndFacts> ends) {
        return ends.stream()
                .flatMap(end -> end.ports().stream())
                .filter(port -> !port.errorCounters().isEmpty())
                .limit(MOST_PORTS);
    }

    private static List<LabelledValue> facts(Report report, Diagnosis diagnosis, ParsedInput input) {
        return new LabelledValue.Known()
                .add("Finding", diagnosis.title())
                .add("When", diagnosis.when())
                .add("Impact", VendorText.impact(diagnosis))
                .add("How sure", diagnosis.certainty())
                .add("As reported", report.notes().complaint())
                .add("Incomplete data", input.damage().orElse(null))
                .list();
    }

    private static CountedPort counted(PortRow port, Map<Counter, CounterRise> rises) {
        return new CountedPort(
                port.node()
                        + (port.device() == null ? "" : " " + port.device())
                        + (port.port() == null ? "" : " port " + port.port()),
                port.errorCounters().stream()
                        .filter(EndText::isOfInterest)
                        .map(reading -> {
                            CounterRise rise = rises.get(reading.counter());
                            return new NamedCount(
                                    reading.counter().label(),
                                    EndText.value(reading),
                                    rise == null ? "read once" : rise.inWords());
                        })
                        .toList(),
                port.errorCounters().stream()
                        .filter(EndText::isOfInterest)
                        .map(reading -> Wording.place(reading.citation()))
                        .distinct()
                        .limit(2)
                        .collect(Collectors.joining(", ")));
    }

    private static DatedWords told(Diagnosis.Statement statement) {
        return new DatedWords(
                Objects.requireNonNullElse(statement.when(), ""),
                VendorText.unformatted(statement.text()),
                statement.citations().stream().limit(2).map(Wording::place).collect(Collectors.joining(" · ")));
    }

    /**
     * Events that would read the same share a row. If some must go, the first and the last stay: when it began, and that
     * it goes on.
     */
    private static Shown<List<TimelineEntry>> events(Report report) {
        List<List<TimelineEntry>> rows = new ArrayList<>(report.timeline().stream()
                .filter(entry -> entry.diagnosis() != null)
                .sorted(Comparator.comparing(TimelineEntry::from))
                .collect(Collectors.groupingBy(
                        entry -> List.of(
                                entry.from().getEpochSecond(),
                                entry.to().getEpochSecond(),
                                entry.subject(),
                                entry.text()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
        int more = Math.max(0, rows.size() - MOST_EVENTS);
        if (more > 0) {
            rows.subList(MOST_EVENTS / 2, MOST_EVENTS / 2 + more).clear();
        }
        return new Shown<>(rows, more);
    }

    private static DatedWords dated(List<TimelineEntry> alike, TimeFormats times) {
        TimelineEntry first = alike.get(0);
        long count = alike.stream().mapToLong(TimelineEntry::count).sum();
        return new DatedWords(
                times.range(first.from(), first.to(), first.yearKnown()),
                first.subject() + ": " + first.text() + (count > 1 ? " (" + Phrases.times(count) + ")" : ""),
                Wording.place(first.citation()));
    }
}
