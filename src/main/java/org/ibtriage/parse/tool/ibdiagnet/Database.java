package org.ibtriage.parse.tool.ibdiagnet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.observation.Event.Field;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Observation.CountersRead;
import org.ibtriage.observation.Observation.CountersRose;
import org.ibtriage.observation.Observation.CountersSwept;
import org.ibtriage.observation.Observation.SubnetManagerSeen;
import org.ibtriage.observation.Observation.TopologyListed;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Section;
import org.ibtriage.parse.tool.CounterNames;
import org.ibtriage.parse.tool.Figures;
import org.ibtriage.parse.tool.PortWords;
import org.ibtriage.parse.tool.ToolRun;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;

/** The tables of one db_csv file. */
final class Database {
    private static final Set<String> USED = Set.of(
            "NODES",
            "PORTS",
            "LINKS",
            "PORT_HIERARCHY_INFO",
            "NODES_INFO",
            "SYSTEM_GENERAL_INFORMATION",
            "TEMP_SENSING",
            "TEMPERATURE_SENSORS",
            "PM_INFO",
            "PM_DELTA",
            "PHY_DB16",
            "SM_INFO",
            "CABLE_INFO",
            "POWER_SUPPLIES",
            "FANS_SPEED");
    private static final Pattern FAULTY = Pattern.compile("(?i)err(or)?|fail(ed|ure)?|fault|fatal|bad|not.?ok");

    private final ToolRun run;
    private final Invocation invocation;
    private final List<Map.Entry<String, CsvTable>> tables = new ArrayList<>();
    private final DatabaseFabric fabric = new DatabaseFabric();

    Database(ToolRun run, Invocation invocation) {
        this.run = run;
        this.invocation = invocation;
    }

    static boolean uses(String name) {
        return USED.contains(name) || holdsMessages(name);
    }

    private static boolean holdsMessages(String name) {
        return name.startsWith("ERRORS_") || name.startsWith("WARNINGS_");
    }

    /** Whether a table of this name would begin the database of another run. */
    boolean repeats(String name) {
        return !holdsMessages(name) && table(name).isPresent();
    }

    void add(String name, CsvTable table) {
        tables.add(Map.entry(name, table));
    }

    private Optional<CsvTable> table(String name) {
        return tables.stream()
                .filter(entry -> entry.getKey().equals(name))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private void each(String name, Consumer<CsvTable.Row> reader) {
        table(name).ifPresent(table -> table.forEachRow(reader));
    }

    Section read() {
        each("NODES", fabric::readNode);
        each("NODES_INFO", fabric::readFirmware);
        each("SYSTEM_GENERAL_INFORMATION", fabric::readProduct);
        each("TEMP_SENSING", row -> fabric.readTemperature(row, "CurrentTemperature"));
        each("TEMPERATURE_SENSORS", this::readSensor);
        each("PORTS", fabric::readPort);
        each("PORT_HIERARCHY_INFO", fabric::readLabel);
        each("LINKS", fabric::readLink);
        fabric.addTo(run);
        if (invocation.coversWholeSubnet() && fabric.isClosed()) {
            intactEnd("NODES")
                    .flatMap(nodes -> intactEnd("PORTS"))
                    .flatMap(ports -> intactEnd("LINKS"))
                    .ifPresent(end -> run.add(new TopologyListed(Ref.NONE, end)));
        }
        table("PM_INFO").ifPresent(this::readCounters);
        table("PM_DELTA").ifPresent(this::readIncreases);
        each("SM_INFO", this::readManager);
        each("PHY_DB16", row -> SignalRows.bitErrorRate(fabric.port(row), row).ifPresent(run::add));
        each("CABLE_INFO", row -> SignalRows.cable(fabric.port(row), row).ifPresent(run::add));
        each("POWER_SUPPLIES", this::readPowerSupply);
        each("FANS_SPEED", this::readFan);
        readMessages();
        return run.section();
    }

    private Optional<Citation> intactEnd(String name) {
        return table(name).flatMap(CsvTable::intactEnd);
    }

    /** Sensor 0 is the chip's; the others are those of the modules and the board. */
    private void readSensor(CsvTable.Row row) {
        if (Figures.count(row.get("SensorIndex")).equals(Optional.of(0L))) {
            fabric.readTemperature(row, "Temperature");
        }
    }

    private void readCounters(CsvTable table) {
        List<CounterColumn> columns = CounterColumn.of(table);
        Set<String> nodes = new HashSet<>();
        List<Boolean> answered = new ArrayList<>();
        table.forEachRow(row -> {
            List<Reading> readings = CounterColumn.read(columns, row);
            nodes.add(row.get("NodeGUID"));
            answered.add(!readings.isEmpty());
            if (!readings.isEmpty()) {
                run.add(new CountersRead(fabric.port(row), readings, row.citation()));
            }
        });
        int failures = Collections.frequency(answered, false);
        if (invocation.coversWholeSubnet() && !invocation.resetCounters() && !answered.isEmpty()) {
            table.intactEnd()
                    .ifPresent(end ->
                            run.add(new CountersSwept(nodes.size(), answered.size(), false, Set.of(), failures, end)));
        }
    }

    private void readIncreases(CsvTable table) {
        List<CounterColumn> columns = CounterColumn.of(table);
        Duration pause = invocation.pause();
        table.forEachRow(row -> {
            List<Reading> increases = CounterColumn.readIncreases(columns, row);
            if (!increases.isEmpty()) {
                run.add(new CountersRose(fabric.port(row), increases, pause, row.citation()));
            }
        });
    }

    private void readManager(CsvTable.Row row) {
        run.add(new SubnetManagerSeen(fabric.port(row), PortWords.role(row.get("SmState")), row.citation()));
    }

    private void readPowerSupply(CsvTable.Row row) {
        if (Set.of("no", "0", "false").contains(row.get("IsPresent").toLowerCase(Locale.ROOT))) {
            return;
        }
        String faults = Stream.of("DCState", "AlertState", "FanState", "TemperatureState")
                .filter(column -> FAULTY.matcher(row.get(column)).matches())
                .map(column -> column + " " + row.get(column))
                .collect(Collectors.joining(", "));
        if (!faults.isEmpty()) {
            String reason = "power supply " + row.get("PSUIndex") + ": " + faults;
            run.report(
                    EventKind.SWITCH_ERROR,
                    "ibdiagnet-power-supply",
                    fabric.node(row),
                    Ref.NONE,
                    Map.of(Field.REASON, reason),
                    row.citation());
        }
    }

    /** A bay without a fan reads zero too, so this proves nothing alone. */
    private void readFan(CsvTable.Row row) {
        if (Figures.count(row.get("FanSpeed")).equals(Optional.of(0L))) {
            run.report(
                    EventKind.SWITCH_NOTICE,
                    "ibdiagnet-fan",
                    fabric.node(row),
                    Ref.NONE,
                    Map.of(Field.REASON, "fan " + row.get("SensorIndex") + " stands still"),
                    row.citation());
        }
    }

    private void readMessages() {
        MessageReader messages = new MessageReader(run, invocation.pause());
        for (Map.Entry<String, CsvTable> entry : tables) {
            if (holdsMessages(entry.getKey())) {
                boolean error = entry.getKey().startsWith("ERRORS_");
                entry.getValue().forEachRow(row -> readMessage(row, error, messages));
            }
        }
    }

    private void readMessage(CsvTable.Row row, boolean error, MessageReader messages) {
        IbdiagnetMessage message = IbdiagnetMessage.of(error, row.lastText(), row.citation());
        if (isInCounterTable(row.get("EventName"), message.text())) {
            return;
        }
        Ref subject = switch (row.get("Scope")) {
            case "PORT", "APORT" -> fabric.port(row);
            case "NODE" -> fabric.node(row);
            default -> Ref.NONE;
        };
        // The row's own port may be either end of the link that the text names.
        boolean keepNames = subject.equals(Ref.NONE) || !message.otherEnd().equals(Ref.NONE);
        messages.read(keepNames ? message : message.about(subject, Ref.NONE));
    }

    private boolean isInCounterTable(String event, String text) {
        return event.startsWith("PM_COUNTER")
                && table(event.endsWith("INCREASED") ? "PM_DELTA" : "PM_INFO").isPresent()
                && CounterNames.find(text.replaceFirst("^\\W*(\\w+).*", "$1")).isPresent();
    }

    List<String> problems() {
        List<String> problems =
                new ArrayList<>(table("PM_INFO").isPresent() ? invocation.counterProblems() : List.of());
        tables.stream()
                .filter(entry -> entry.getValue().intactEnd().isEmpty())
                .forEach(entry -> problems.add("the table " + entry.getKey() + " is cut short or has damaged rows"));
        return problems;
    }

    private record CounterColumn(String name, Counter counter, boolean wide) {
        static List<CounterColumn> of(CsvTable table) {
            return table.columnNames().stream()
                    .flatMap(name -> CounterNames.find(name).stream()
                            .map(counter -> new CounterColumn(name, counter, CounterNames.isWide(name))))
                    .toList();
        }

        static List<Reading> readIncreases(List<CounterColumn> columns, CsvTable.Row row) {
            return read(
                    columns.stream()
                            .filter(column ->
                                    column.counter.risesWithLoad() || !Readings.isUnderflow(row.get(column.name)))
                            .toList(),
                    row);
        }

        static List<Reading> read(List<CounterColumn> columns, CsvTable.Row row) {
            Readings readings = new Readings();
            for (CounterColumn column : columns) {
                Readings.of(column.counter, column.wide, row.get(column.name), row.citation())
                        .ifPresent(readings::add);
            }
            return readings.list();
        }
    }
}
