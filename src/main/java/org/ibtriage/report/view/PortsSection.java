package org.ibtriage.report.view;

import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.report.data.PortTables;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.picture.Picture;
import org.ibtriage.report.picture.PortIndex;
import org.ibtriage.report.spelling.NameOrder;
import org.ibtriage.report.spelling.NumberFormats;
import org.ibtriage.report.view.Table.Cell;
import org.ibtriage.report.view.Table.Style;
import org.ibtriage.value.Counter;
import org.ibtriage.value.LinkLayer;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.PortState;
import org.ibtriage.value.Reading;
import org.ibtriage.value.Severity;
import org.ibtriage.value.Speed;

/** The summaries of the ports, then the ports themselves, those that matter most first. */
final class PortsSection {
    private static final String REST = "ports.csv has every port with all its counters (--format csv).";
    private static final String ERRORS = "Error counters above zero";
    private static final String RATE = "Rate";
    private static final Pattern NUMBER = Pattern.compile("(at least )?\\d*");
    private static final Pattern LONG_NUMBER = Pattern.compile("\\d{4,}");
    private static final List<Counter> DAMAGE = List.of(
            Counter.SYMBOL_ERRORS,
            Counter.LINK_RECOVERIES,
            Counter.LINK_DOWNED,
            Counter.RCV_ERRORS,
            Counter.LOCAL_LINK_INTEGRITY_ERRORS,
            Counter.BUFFER_OVERRUNS);

    private static final List<Counter> ALL_ERRORS = Stream.of(Counter.values())
            .filter(counter -> !counter.risesWithLoad())
            .toList();

    private enum Interest {
        SUSPECT,
        NOT_ACTIVE,
        DAMAGE,
        OTHER_ERRORS,
        NONE
    }

    private record Ranked(PortRow row, Interest interest, double errors) {}

    private final Report report;
    private final PageLimits limits;
    private final Set<PortRow> suspects = Collections.newSetFromMap(new IdentityHashMap<>());

    PortsSection(Report report, PortIndex ports, PageLimits limits) {
        this.report = report;
        this.limits = limits;
        report.diagnoses().stream()
                .filter(diagnosis -> diagnosis.severity() != Severity.INFO)
                .flatMap(diagnosis -> Stream.concat(
                        diagnosis.suspects().stream().limit(1),
                        diagnosis.members().stream().map(Diagnosis.Member::part)))
                .forEach(suspect -> suspects.addAll(ports.of(suspect)));
    }

    PageSection section(List<PortTables.Summary> summaries, Optional<Picture> map) {
        PageSection section = PageSection.titled(
                        "ports", "Ports", "A counter above zero is not by itself a fault. " + REST)
                .withPicture(map);
        for (PortTables.Summary summary : summaries) {
            section = section.withTable(table(summary));
        }
        return section.withTable(ports());
    }

    private Optional<Table> table(PortTables.Summary summary) {
        Map<Boolean, List<List<String>>> byZero = summary.rows().stream()
                .collect(Collectors.partitioningBy(row -> row.get(1).equals("0")));
        List<List<String>> rows = byZero.getOrDefault(false, List.of());
        List<List<String>> zeros = rows.isEmpty() ? List.of() : byZero.getOrDefault(true, List.of());
        TableBuilder<List<String>> table =
                new TableBuilder<>(summary.title(), rows.isEmpty() ? summary.rows() : rows, limits.rows() * 3);
        if (!zeros.isEmpty()) {
            table.note(zeros.stream()
                    .map(row -> row.get(0))
                    .collect(Collectors.joining(", ", "Zero wherever read: ", ".")));
        }
        for (int i = 0; i < summary.columns().size(); i++) {
            int column = i;
            boolean numbers = summary.rows().stream()
                    .allMatch(row -> NUMBER.matcher(row.get(column)).matches());
            table.column(
                    summary.columns().get(i),
                    numbers ? Style.NUMBER : Style.TEXT,
                    row -> numbers ? grouped(row.get(column)) : row.get(column));
        }
        int rate = summary.columns().indexOf(RATE);
        if (rate >= 0) {
            table.sorting(RATE, Comparator.comparingDouble(row -> gbps(row.get(rate))));
        }
        return table.build(REST);
    }

    /** A summary holds a rate only as text. Zero if that leaves out the lanes or the speed. */
    private static double gbps(String rate) {
        return Stream.of(Speed.values())
                .flatMap(speed -> Stream.of(1, 2, 4, 8, 12).map(lanes -> new LinkRate(lanes, speed)))
                .filter(each -> each.toString().equals(rate))
                .mapToDouble(each -> each.gbps().orElse(0))
                .sum();
    }

    private Optional<Table> ports() {
        List<Ranked> all = report.ports().stream()
                .filter(row -> !row.vanished())
                .map(this::rank)
                .toList();
        boolean onlyNotable = limits.paper() && all.size() > limits.rows();
        List<PortRow> rows = all.stream()
                .filter(ranked -> !onlyNotable || ranked.interest != Interest.NONE)
                .sorted(Comparator.comparing(Ranked::interest)
                        .thenComparingDouble(ranked -> -ranked.errors)
                        .thenComparing(ranked -> ranked.row.node(), NameOrder::compare)
                        .thenComparing(ranked -> ranked.row.port(), Comparator.nullsLast(Comparator.naturalOrder())))
                .map(Ranked::row)
                .toList();
        String title = onlyNotable ? "The ports that matter most" : "Ports, those that matter most first";
        return new TableBuilder<>(title, rows, onlyNotable ? limits.rows() * 2 / 3 : limits.rows())
                .text(
                        "Port",
                        row -> new Cell(
                                name(row) + (suspects.contains(row) ? " (suspect)" : ""),
                                row.guid() == null ? "" : row.guid().toString(),
                                suspects.contains(row) ? "found" : ""))
                .number("LID", PortRow::lid)
                .text(
                        "State",
                        row -> Cell.detailed(
                                row.state() == null ? "" : row.state().label(),
                                row.linkLayer() == LinkLayer.ETHERNET ? "Ethernet" : ""))
                .text(RATE, PortRow::rate)
                .sorting(
                        RATE,
                        Comparator.comparingDouble(row -> row.rate().gbps().orElse(0)))
                .text("Cabled to", PortsSection::peer)
                .text(ERRORS, PortsSection::errors)
                .sorting(
                        ERRORS,
                        Comparator.comparingDouble(PortsSection::damage).thenComparingDouble(PortsSection::allErrors))
                .build(REST);
    }

    private static double damage(PortRow row) {
        return sum(row, DAMAGE);
    }

    private static double allErrors(PortRow row) {
        return sum(row, ALL_ERRORS);
    }

    private static double sum(PortRow row, List<Counter> counters) {
        double sum = 0;
        for (Counter counter : counters) {
            Reading reading = row.counters().get(counter);
            sum += reading == null ? 0 : Math.abs((double) reading.value());
        }
        return sum;
    }

    private Ranked rank(PortRow row) {
        double others = allErrors(row);
        double damage = others == 0 ? 0 : damage(row);
        if (suspects.contains(row)) {
            return new Ranked(row, Interest.SUSPECT, others);
        }
        // A switch port that is down with nothing on it is just unused.
        boolean unused = row.state() == PortState.DOWN && row.peer() == null && row.level() > 0;
        if (row.state() != null && row.state() != PortState.ACTIVE && !unused) {
            return new Ranked(row, Interest.NOT_ACTIVE, others);
        }
        return damage > 0
                ? new Ranked(row, Interest.DAMAGE, damage)
                : new Ranked(row, others > 0 ? Interest.OTHER_ERRORS : Interest.NONE, others);
    }

    static String name(PortRow row) {
        return row.node()
                + (row.device() == null || row.node().contains(row.device()) ? "" : " " + row.device())
                + (row.port() == null ? "" : " port " + row.port());
    }

    static String peer(PortRow row) {
        PortRow.Peer peer = row.peer();
        return peer == null ? "" : peer.node() + (peer.port() == null ? "" : " port " + peer.port());
    }

    static String errors(PortRow row) {
        if (row.counters().isEmpty()) {
            return "no reading";
        }
        String errors = row.errorCounters().stream()
                .filter(reading -> reading.value() != 0)
                .map(reading -> reading.counter().label() + " " + NumberFormats.reading(reading))
                .collect(Collectors.joining("; "));
        return errors.isEmpty() ? "none" : errors;
    }

    private static String grouped(String cell) {
        return LONG_NUMBER
                .matcher(cell)
                .replaceAll(digits -> NumberFormats.grouped(Long.parseUnsignedLong(digits.group())));
    }
}
