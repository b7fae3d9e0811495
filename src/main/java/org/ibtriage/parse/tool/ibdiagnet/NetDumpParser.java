package org.ibtriage.parse.tool.ibdiagnet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.Observation.NodeSeen;
import org.ibtriage.observation.Observation.PortSeen;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Section;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.tool.Figures;
import org.ibtriage.parse.tool.ToolParser;
import org.ibtriage.parse.tool.ToolRun;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Guid;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.NodeKind;
import org.jspecify.annotations.Nullable;

/** ibdiagnet2.net_dump: each switch with its ports and their neighbours. */
final class NetDumpParser implements ToolParser {
    private static final ColonColumns USUAL = new ColonColumns(
            "#:IB#:Sta:PhysSta:MTU:LWA:LSA:FEC mode:Retran:Neighbor Guid:N#:NLID:Neighbor Description");
    private static final Pattern SWITCH = Pattern.compile("\"(.*)\", [^,]*, +(0x\\p{XDigit}+), +LID +(\\d+)");
    private static final Pattern HEADING = Pattern.compile("# *:.*PhysSta.*Neighbor.*");
    private static final Pattern ROW = Pattern.compile("[\\w/]+ *:(?: *\\d+ *:)? *(?:ACT|DOWN|INI|ARM) *:");

    private final DumpHeader header;
    private final List<PortSeen> ports = new ArrayList<>();
    /** A neighbour is named by its label, which only that neighbour's own rows turn into a number. */
    private final Map<Ref, Ref> byLabel = new HashMap<>();

    private ColonColumns columns = USUAL;
    private @Nullable ToolRun run;
    private @Nullable Ref node;
    private int lastNumber;
    private int unreadRows;

    NetDumpParser(DumpHeader header) {
        this.header = header;
    }

    @Override
    public boolean accept(Line line) {
        String text = line.text().strip();
        Matcher heading = text.startsWith("\"") ? SWITCH.matcher(text) : null;
        if (heading != null && heading.matches()) {
            node = Ref.NONE
                    .withKind(NodeKind.SWITCH)
                    .withDescription(heading.group(1).isBlank() ? null : heading.group(1))
                    .withGuid(Guid.parse(heading.group(2)).orElse(null))
                    .withLid(Figures.lid(heading.group(3)).orElse(null));
            lastNumber = -1;
            run(line).add(new NodeSeen(node, Map.of(), line.citation()));
            return true;
        }
        if (text.startsWith("#") && HEADING.matcher(text).matches()) {
            columns = new ColonColumns(text);
            return true;
        }
        if (!text.contains(" :") || !ROW.matcher(text).lookingAt()) {
            return false;
        }
        run(line);
        columns.split(text).ifPresentOrElse(cells -> readRow(cells, line.citation()), () -> unreadRows++);
        return true;
    }

    private ToolRun run(Line line) {
        run = Objects.requireNonNullElseGet(run, () -> header.open("net_dump", line));
        return run;
    }

    private void readRow(Map<String, String> cells, Citation citation) {
        Function<String, String> cell = name -> cells.getOrDefault(name, "");
        String label = cell.apply("#");
        int number = Figures.small(cells.getOrDefault("IB#", label)).orElse(-1);
        // Numbers that start again belong to a switch whose heading was filtered out.
        if (node == null || number <= lastNumber) {
            node = null;
            unreadRows++;
            return;
        }
        lastNumber = number;
        boolean plain = label.equals("N/A") || label.equals(Integer.toString(number));
        Ref port = node.withPort(number).withLabel(plain ? null : label);
        byLabel.put(Ref.NONE.withGuid(node.guid()).withLabel(label), port);
        LinkRate rate = PortCodes.rate(cell.apply("LWA"), cell.apply("LSA"));
        PortStatus status = PortCodes.status(cell.apply("Sta"), cell.apply("PhysSta"), rate);
        Ref peer = Guid.parse(cell.apply("NeighborGuid"))
                .map(guid -> Ref.NONE
                        .withGuid(guid)
                        .withLabel(cell.apply("N#"))
                        .withLid(Figures.lid(cell.apply("NLID")).orElse(null))
                        .withDescription(ColonColumns.description(cell.apply("NeighborDescription"))))
                .orElse(null);
        ports.add(new PortSeen(port, status, peer, citation));
    }

    private Ref numbered(Ref peer) {
        Ref listed = byLabel.get(Ref.NONE.withGuid(peer.guid()).withLabel(peer.label()));
        if (listed != null) {
            return listed;
        }
        boolean managedSwitch = peer.description() != null && peer.description().startsWith("MF0;");
        Ref node = peer.withLabel(null).withKind(managedSwitch ? NodeKind.SWITCH : null);
        return PortNames.labelled(node, Objects.requireNonNullElse(peer.label(), ""));
    }

    @Override
    public List<Section> finish() {
        if (run == null) {
            return List.of();
        }
        for (PortSeen seen : ports) {
            Ref peer = seen.peer() == null ? null : numbered(seen.peer());
            run.add(new PortSeen(seen.port(), seen.status(), peer, seen.citation()));
        }
        return List.of(run.section());
    }

    @Override
    public List<String> problems() {
        return unreadRows == 0
                ? List.of()
                : List.of("port rows that are cut short or lack the heading of their switch: " + unreadRows);
    }
}
