package org.ibtriage.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.fabric.PortLabel;
import org.ibtriage.report.html.IndexTables;

/** Lists each way to type a faceplate label with its port's number, so that the page need not repeat the arithmetic. */
final class Faceplates {
    /** An XDR switch has the most. */
    private static final int MOST_CAGES = 73;

    private static final List<String> ENDINGS = List.of("", "/1", "/2", "/1/1", "/1/2", "/2/1", "/2/2");

    /** Like switches share one. It remembers the labels that follow from port numbers, which are slow to work out. */
    private record Scheme(int number, boolean byRule, Map<Integer, Optional<String>> derived) {}

    private final IndexTables tables;
    private final Map<List<Object>, Scheme> schemes = new HashMap<>();
    private final Map<Node, Scheme> ofSwitch = new HashMap<>();

    Faceplates(IndexTables tables) {
        this.tables = tables;
    }

    /** Gives the number of the switch's list. */
    int of(Node node) {
        return scheme(node).number;
    }

    /** Adds the label of a switch's port to its row. */
    void mark(Port port, IndexTables.Table row) {
        Scheme scheme = scheme(port.owner());
        if (port.hasStatedFaceplate()) {
            row.text("marked", port.faceplate().orElse(null))
                    .literal(
                            "stated",
                            scheme.byRule
                                    ? null
                                    : PortLabel.of(port).map(PortLabel::text).orElse(null));
        } else {
            row.text(
                    "marked",
                    scheme.derived
                            .computeIfAbsent(port.number(), number -> port.faceplate())
                            .orElse(null));
        }
    }

    private Scheme scheme(Node node) {
        return ofSwitch.computeIfAbsent(
                node, first -> schemes.computeIfAbsent(PortLabel.scheme(node), key -> write(node)));
    }

    private Scheme write(Node node) {
        Scheme scheme = new Scheme(schemes.size(), PortLabel.followsFromNumber(node), new HashMap<>());
        for (String label : labels()) {
            Integer port = PortLabel.typedByRule(node, label).orElse(null);
            String stated = scheme.byRule
                    ? null
                    : PortLabel.typedLabel(node, label).map(PortLabel::text).orElse(null);
            if (port != null || stated != null) {
                tables.table("faceplate")
                        .row()
                        .number("faceplate", scheme.number)
                        .literal("label", label)
                        .literal("stated", stated)
                        .number("port", port);
            }
        }
        return scheme;
    }

    private static List<String> labels() {
        List<String> labels = new ArrayList<>();
        for (int cage = 1; cage <= MOST_CAGES; cage++) {
            for (String ending : ENDINGS) {
                String bare = cage + ending;
                labels.addAll(List.of(
                        bare,
                        "1/" + bare,
                        "ib1/" + bare,
                        "sw" + cage + (ending.isEmpty() ? "" : "p" + ending.substring(1)).replace('/', 's')));
            }
        }
        return labels;
    }
}
