package org.ibtriage.parse.tool.ibdiagnet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Observation.FabricCounted;
import org.ibtriage.observation.Observation.SubnetManagerSeen;
import org.ibtriage.observation.Observation.SubnetManagerSeen.Role;
import org.ibtriage.observation.Ref;
import org.ibtriage.parse.tool.Figures;
import org.ibtriage.parse.tool.ToolRun;
import org.ibtriage.value.Citation;
import org.ibtriage.value.NodeKind;
import org.jspecify.annotations.Nullable;

/** The totals and the subnet managers that a log gives. */
final class FabricSummary {
    private static final Pattern DISCOVERED =
            Pattern.compile("(?i)\\b\\d+ nodes \\((\\d{1,7}) Switches & (\\d{1,7}) CA-?s\\)");
    private static final Pattern TOTAL = Pattern.compile("(Total Nodes|IB Switches|IB Channel Adapters"
            + "|IB Aggregation Nodes|IB Routers|Total number of links|Links at \\w+x[\\w.]+) *: *(\\d{1,7})");
    private static final Pattern ROLE = Pattern.compile("(Master|Standby) SM *: *(.*)");
    private static final Pattern MANAGER = Pattern.compile("Port=(\\d{1,3}) +LID=(\\w+) +GUID=(\\w+) +devid=(\\d+)"
            + " +Priority: *\\d{1,2}(?: +Node_Type=(\\w+))?(?: +Node_Description=(.*))?");

    private final Map<String, Integer> totals = new HashMap<>();
    private final List<SubnetManagerSeen> managers = new ArrayList<>();
    private @Nullable FabricCounted discovered;
    private @Nullable Citation firstTotal;
    private @Nullable Citation noMaster;
    private @Nullable Role role;

    static boolean isUnmistakable(String text) {
        if (text.startsWith("IB ") || text.startsWith("Total number of links") || text.startsWith("Links at ")) {
            return TOTAL.matcher(text).matches();
        }
        return text.equals("Fabric Summary")
                || (text.startsWith("Master SM") && (text.contains("devid=") || text.endsWith("No Master SM")));
    }

    /** The count grows while the discovery goes on, so the last one stands. A failed discovery counts nothing. */
    boolean readDiscovery(String words, Citation citation) {
        if (!words.startsWith("Discover") && !words.contains("discovered")) {
            return false;
        }
        DISCOVERED.matcher(words).results().forEach(count -> {
            int switches = Integer.parseInt(count.group(1));
            int adapters = Integer.parseInt(count.group(2));
            discovered = switches + adapters == 0 ? null : new FabricCounted(switches, adapters, null, citation);
        });
        return true;
    }

    boolean read(String text, Citation citation) {
        Matcher total = TOTAL.matcher(text);
        if (total.matches()) {
            totals.put(total.group(1), Integer.valueOf(total.group(2)));
            firstTotal = Objects.requireNonNullElse(firstTotal, citation);
            return true;
        }
        Matcher heading = ROLE.matcher(text);
        if (heading.matches()) {
            role = heading.group(1).equals("Master") ? Role.MASTER : Role.STANDBY;
            if (heading.group(2).startsWith("No Master")) {
                noMaster = citation;
            }
            readManager(heading.group(2), citation);
            return true;
        }
        return text.equals("Fabric Summary") || readManager(text, citation);
    }

    private boolean readManager(String text, Citation citation) {
        Matcher manager = MANAGER.matcher(text);
        if (role == null || !manager.matches()) {
            return false;
        }
        NodeKind kind = PortNames.kindOfDevice(manager.group(4));
        if (manager.group(5) != null) {
            kind = manager.group(5).equals("SW") ? NodeKind.SWITCH : NodeKind.ADAPTER;
        }
        Ref port = Ref.NONE
                .withKind(kind)
                .withPort(Integer.valueOf(manager.group(1)))
                .withLid(Figures.lid(manager.group(2)).orElse(null))
                .withDescription(manager.group(6));
        managers.add(new SubnetManagerSeen(PortNames.withPortGuid(port, manager.group(3)), role, citation));
        return true;
    }

    void addTo(ToolRun run) {
        Integer nodes = totals.get("Total Nodes");
        Integer switches = totals.get("IB Switches");
        Integer adapters = null;
        Integer links = totals.get("Total number of links");
        if (nodes != null && switches != null) {
            adapters = nodes - switches;
        } else if (discovered != null) {
            switches = discovered.switches();
            adapters = discovered.adapters();
        }
        Citation citation = firstTotal == null && discovered != null ? discovered.citation() : firstTotal;
        if (citation != null && (switches != null || links != null)) {
            run.add(new FabricCounted(switches, adapters, links, citation));
        }
        managers.forEach(run::add);
        if (noMaster != null) {
            run.report(EventKind.SM_MISSING, "ibdiagnet-no-master", Ref.NONE, Ref.NONE, Map.of(), noMaster);
        }
    }
}
