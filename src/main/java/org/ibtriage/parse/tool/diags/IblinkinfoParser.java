package org.ibtriage.parse.tool.diags;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibtriage.observation.Observation.NodeSeen;
import org.ibtriage.observation.Observation.PortSeen;
import org.ibtriage.observation.Observation.TopologyListed;
import org.ibtriage.observation.Ref;
import org.ibtriage.parse.text.Line;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Guid;
import org.ibtriage.value.NodeKind;
import org.jspecify.annotations.Nullable;

/** iblinkinfo, with headings or with -l, and ibdiagnet's copy of it. */
final class IblinkinfoParser extends RunParser {
    private static final Pattern SWITCH =
            Pattern.compile("Switch:? +(0x\\p{XDigit}{16}) ++\"?(.*?)\"?(?: \\(LT: *\\d+\\))? ?:");
    private static final Pattern ADAPTER = Pattern.compile("(?:CA|Router): ++(.*):");
    private static final int FEWEST_SWITCH_ROWS = 8;

    private record Row(LinkRow link, Line line) {}

    private record Heading(Ref node, Line line) {}

    private final List<PortSeen> ports = new ArrayList<>();
    private final List<Row> rowsUnderHeading = new ArrayList<>();
    private @Nullable Heading heading;
    private boolean headingsLost;

    @Override
    String format() {
        return "iblinkinfo";
    }

    @Override
    public boolean takesOnlyTables() {
        return true;
    }

    @Override
    boolean read(String text, Line line) {
        if (text.endsWith(":") && readHeading(text, line)) {
            return true;
        }
        LinkRow link = LinkRow.parse(text);
        if (link == null) {
            return false;
        }
        if (heading != null && !fits(link.port(), heading.node)) {
            closeHeading();
        }
        Heading current = heading;
        Ref subject = current == null ? link.port() : link.port().or(current.node);
        if (Ports.isNamed(subject)) {
            nextSubject(subject);
        }
        heading = current;
        rowsUnderHeading.add(new Row(link, line));
        return true;
    }

    private boolean readHeading(String text, Line line) {
        Matcher isSwitch = SWITCH.matcher(text);
        Matcher isAdapter = ADAPTER.matcher(text);
        if (isSwitch.matches()) {
            closeHeading();
            nextSubject(isSwitch.group(1));
            Ref node = Ports.identified(NodeKind.SWITCH, Values.guid(isSwitch.group(1)))
                    .withDescription(Values.words(isSwitch.group(2)));
            heading = new Heading(node, line);
            add(new NodeSeen(node, Map.of(), line.citation()));
        } else if (isAdapter.matches()) {
            closeHeading();
            heading = new Heading(
                    Ref.NONE.withKind(NodeKind.ADAPTER).withDescription(Values.words(isAdapter.group(1))), line);
        } else {
            return false;
        }
        return true;
    }

    /** After grep, the rows below a heading may be another node's. */
    private boolean fits(Ref port, Ref node) {
        if (port.description() != null || (port.guid() == null) != (node.kind() == NodeKind.SWITCH)) {
            return false;
        }
        if (rowsUnderHeading.isEmpty()) {
            return true;
        }
        Ref previous = rowsUnderHeading.get(rowsUnderHeading.size() - 1).link.port();
        return node.kind() == NodeKind.SWITCH
                ? Objects.equals(previous.lid(), port.lid())
                : !Objects.equals(previous.port(), port.port()) || port.port() == null;
    }

    private void closeHeading() {
        Heading own = heading == null || rowsPointAt(heading.node) ? null : heading;
        for (Row row : rowsUnderHeading) {
            Ref port = row.link.port();
            Citation citation = Citations.under(own == null ? null : own.line, row.line);
            // Without -l, only an adapter's row opens with a GUID.
            if (port.guid() != null && port.description() == null) {
                port = asAdapter(port);
            }
            port = own == null ? port : port.or(own.node);
            headingsLost |= own == null && port.description() == null;
            Ref peer = row.link.peer();
            if (Ports.isNamed(port)) {
                ports.add(new PortSeen(port, row.link.status(), peer, citation));
            } else if (peer != null) {
                ports.add(new PortSeen(peer, row.link.status().withState(null), null, citation));
            }
        }
        rowsUnderHeading.clear();
        heading = null;
    }

    /** grep for a switch's name leaves its heading above its neighbours' rows. */
    private boolean rowsPointAt(Ref node) {
        return node.kind() == NodeKind.SWITCH
                && rowsUnderHeading.size() < FEWEST_SWITCH_ROWS
                && rowsUnderHeading.stream()
                        .map(row -> row.link.peer())
                        .allMatch(peer -> peer != null && Objects.equals(peer.description(), node.description()));
    }

    private static Ref asAdapter(Ref port) {
        return port.withKind(NodeKind.ADAPTER).withPortGuid(port.guid()).withGuid(null);
    }

    @Override
    void flush() {
        closeHeading();
        List<PortSeen> rows = withKinds(ports, switchGuids(), false);
        boolean whole =
                !headingsLost && !isRestricted(command()) && PortListing.isWhole(rows, IblinkinfoParser::nodeKey);
        (whole ? withKinds(rows, Set.of(), true) : rows).forEach(this::add);
        if (whole) {
            add(new TopologyListed(Ref.NONE, rows.get(0).citation()));
        }
        ports.clear();
        headingsLost = false;
    }

    /** With -l, a switch shows by having the same GUID on several ports. */
    private Set<Guid> switchGuids() {
        Map<Guid, Integer> firstPorts = new HashMap<>();
        Set<Guid> switches = new HashSet<>();
        ports.stream().flatMap(row -> Stream.of(row.port(), row.peer())).forEach(end -> {
            if (end != null && end.guid() != null && end.port() != null) {
                Integer first = firstPorts.putIfAbsent(end.guid(), end.port());
                if (end.kind() == NodeKind.SWITCH || (first != null && !first.equals(end.port()))) {
                    switches.add(end.guid());
                }
            }
        });
        return switches;
    }

    private static List<PortSeen> withKinds(List<PortSeen> rows, Set<Guid> switches, boolean restAreAdapters) {
        Function<Ref, Ref> classify = end -> {
            if (end.kind() != null || end.guid() == null) {
                return end;
            }
            if (switches.contains(end.guid())) {
                return end.withKind(NodeKind.SWITCH);
            }
            return restAreAdapters ? asAdapter(end) : end;
        };
        return rows.stream()
                .map(row -> new PortSeen(
                        classify.apply(row.port()),
                        row.status(),
                        row.peer() == null ? null : classify.apply(row.peer()),
                        row.citation()))
                .toList();
    }

    /** A peer is named by LID and description alone. */
    private static Object nodeKey(Ref port) {
        return Ref.NONE.withLid(port.lid()).withDescription(port.description());
    }

    private static boolean isRestricted(CommandLine command) {
        return command.filtered()
                || command.hasOption(
                        "iblinkinfo",
                        "SGDnd",
                        "--port-guid",
                        "--node-guid",
                        "--Direct",
                        "--hops",
                        "--down",
                        "--switches-only",
                        "--cas-only",
                        "--filterdownports",
                        "--diff");
    }
}
