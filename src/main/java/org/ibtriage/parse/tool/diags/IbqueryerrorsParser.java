package org.ibtriage.parse.tool.diags;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.Observation.CountersRead;
import org.ibtriage.observation.Observation.PortSeen;
import org.ibtriage.observation.Ref;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.tool.CounterNames;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Guid;
import org.ibtriage.value.NodeKind;
import org.jspecify.annotations.Nullable;

/** ibqueryerrors, with or without link information, data counters and details. */
final class IbqueryerrorsParser extends RunParser {
    private static final Pattern HEADING =
            Pattern.compile("(Errors|Data +Counters) +for +(?:(0x\\p{XDigit}{1,16}) +)?\"(.*)\"");
    private static final Pattern FAILURES = Pattern.compile("#* *(\\d{1,9}) +PMA +query +failures");
    private static final Pattern SUPPRESSED = Pattern.compile("#* *Suppress(ed|ing):(.*)");
    private static final Pattern THRESHOLDS = Pattern.compile("#* *Thresholds:(.*)");
    private static final Pattern ABOVE_ZERO = Pattern.compile("= *0*[1-9]");
    private static final Pattern NAME_SEPARATOR = Pattern.compile("[ ,]+");
    private static final String LINK_INFO = "Link info:";
    /** The GUIDs of one adapter's ports differ only in their lowest bits. */
    private static final int PORT_GUID_BITS = 4;

    private record Heading(@Nullable Guid guid, @Nullable String description, boolean dataOnly, Line line) {}

    /** What one run has printed so far. */
    private static final class Sweep {
        final Set<Counter> suppressed = EnumSet.noneOf(Counter.class);

        @Nullable
        SweepSummary summary;

        int nodes;
        int ports;
        int failures;
        boolean hidesCounters;
        boolean closed;
    }

    private Sweep sweep = new Sweep();
    private @Nullable Heading heading;
    private @Nullable ErrorRow firstRow;
    private @Nullable Ref lastPort;
    private boolean headingIsSwitch;
    private boolean summaryIsIbchecks;

    @Override
    String format() {
        return "ibqueryerrors";
    }

    @Override
    public boolean takesOnlyTables() {
        return true;
    }

    @Override
    boolean read(String text, Line line) {
        if (IbcheckParser.isOwnLine(text)) {
            summaryIsIbchecks = true;
            return false;
        }
        if (text.startsWith(LINK_INFO)) {
            return readLink(text.substring(LINK_INFO.length()).strip(), line);
        }
        return readHeading(text, line) || readRow(text, line) || readSummary(text, line) || readSettings(text);
    }

    static boolean isHeading(String text) {
        return (text.startsWith("Errors ") || text.startsWith("Data "))
                && HEADING.matcher(text).matches();
    }

    private boolean readHeading(String text, Line line) {
        Matcher match = isHeading(text) ? HEADING.matcher(text) : null;
        if (match == null || !match.matches()) {
            return false;
        }
        endRunAfterSummary();
        setHeading(
                new Heading(Values.guid(match.group(2)), Values.words(match.group(3)), text.startsWith("Data"), line));
        summaryIsIbchecks = false;
        return true;
    }

    private void setHeading(@Nullable Heading next) {
        heading = next;
        firstRow = null;
        lastPort = null;
        headingIsSwitch = false;
    }

    private void endRunAfterSummary() {
        if (sweep.summary != null) {
            endRun();
        }
    }

    private boolean readRow(String text, Line line) {
        ErrorRow row = ErrorRow.parse(text);
        if (row == null || (row.guid() == null && heading == null)) {
            return false;
        }
        endRunAfterSummary();
        if (heading != null && !fits(row, heading)) {
            setHeading(null);
        }
        Heading own = heading;
        Ref node = nodeOf(row, own);
        boolean opensNode = firstRow == null;
        if (opensNode || own == null) {
            nextSubject(node.withKind(null).withPort(row.port()));
            heading = own;
            firstRow = row;
            sweep.nodes++;
        }
        sweep.hidesCounters |= own == null || own.dataOnly || row.isCut();
        headingIsSwitch |= own != null && (row.port() == 0 || Ports.onlySwitchesHave(row.port()));
        lastPort = null;
        if (row.port() != Ports.ALL) {
            lastPort = Ports.numbered(headingIsSwitch ? node.withKind(NodeKind.SWITCH) : node, row.port());
            Citation citation = Citations.under(own == null ? null : own.line, line);
            add(new CountersRead(lastPort, row.readings(citation), citation));
            sweep.ports++;
        }
        return true;
    }

    /** After grep, the rows below a heading may be another node's. */
    private boolean fits(ErrorRow row, Heading heading) {
        Guid known = firstRow == null || heading.guid != null ? heading.guid : firstRow.guid();
        if (heading.guid == null && Ports.onlySwitchesHave(row.port())) {
            return false;
        }
        if (known == null || row.guid() == null) {
            return true;
        }
        return Math.abs(known.value() - row.guid().value()) < 1 << PORT_GUID_BITS;
    }

    /** Only an adapter's heading lacks a GUID. Old versions, and --counters, give the node GUID for every kind. */
    private static Ref nodeOf(ErrorRow row, @Nullable Heading heading) {
        if (heading == null) {
            return Ref.NONE.withGuid(row.guid());
        }
        if (heading.guid == null) {
            return Ports.identified(NodeKind.ADAPTER, row.guid()).withDescription(heading.description);
        }
        return Ref.NONE
                .withGuid(heading.guid)
                .withPortGuid(heading.guid.equals(row.guid()) ? null : row.guid())
                .withDescription(heading.description);
    }

    private boolean readLink(String text, Line line) {
        LinkRow link = LinkRow.parse(text);
        if (link == null) {
            return false;
        }
        Ref port = link.port();
        Line headingLine = null;
        if (lastPort != null && Objects.equals(lastPort.port(), port.port())) {
            port = lastPort.or(port);
            headingLine = heading == null ? null : heading.line;
        }
        lastPort = null;
        if (Ports.isNamed(port)) {
            add(new PortSeen(port, link.status(), link.peer(), Citations.under(headingLine, line)));
        }
        return true;
    }

    private boolean readSummary(String text, Line line) {
        SweepSummary opened = SweepSummary.open(text, line);
        if (opened != null) {
            endRunAfterSummary();
            boolean own = !summaryIsIbchecks && !CommandLine.of(line.command()).runs("ibcheck");
            summaryIsIbchecks = false;
            sweep.summary = own ? opened : null;
            return own;
        }
        if (sweep.summary == null || sweep.closed) {
            return false;
        }
        Matcher failures = FAILURES.matcher(text);
        if (failures.matches()) {
            sweep.failures = Integer.parseInt(failures.group(1));
            return true;
        }
        // A line of its own where the tool found no threshold file.
        return sweep.summary.readPorts(text, line) || text.equals("##") || text.equals("## (null)");
    }

    /** Current versions print these last; old ones print them first. */
    private boolean readSettings(String text) {
        if ("#ST".indexOf(text.charAt(0)) < 0) {
            return false;
        }
        Matcher thresholds = THRESHOLDS.matcher(text);
        if (thresholds.matches() && (sweep.summary != null || text.contains("["))) {
            sweep.hidesCounters |= ABOVE_ZERO.matcher(thresholds.group(1)).find();
            return true;
        }
        Matcher suppressed = SUPPRESSED.matcher(text);
        if (!suppressed.matches()) {
            return false;
        }
        List<Counter> counters = NAME_SEPARATOR
                .splitAsStream(suppressed.group(2))
                .flatMap(name -> CounterNames.find(name).stream())
                .toList();
        if (counters.isEmpty() && sweep.summary == null) {
            return false;
        }
        if (suppressed.group(1).equals("ing")) {
            endRunAfterSummary();
        }
        sweep.suppressed.addAll(counters);
        sweep.closed = sweep.summary != null;
        return true;
    }

    @Override
    void flush() {
        SweepSummary summary = sweep.summary;
        if (summary == null) {
            problem("the ibqueryerrors output has no summary, so it does not clear the ports that it leaves out");
        } else {
            if (summary.countsMoreThan(sweep.ports)) {
                problem("the ibqueryerrors output lists fewer ports than its summary counts");
            }
            boolean omittedAreZero = sweep.closed
                    && !sweep.hidesCounters
                    && summary.accountsFor(sweep.nodes, sweep.ports)
                    && !isRestricted(command());
            add(summary.toObservation(omittedAreZero, sweep.suppressed, sweep.failures));
        }
        sweep = new Sweep();
        setHeading(null);
    }

    private static boolean isRestricted(CommandLine command) {
        return command.filtered()
                || command.hasOption(
                        "ibqueryerrors",
                        "GSD",
                        "--port-guid",
                        "--Direct",
                        "--switch",
                        "--ca",
                        "--router",
                        "--counters");
    }
}
