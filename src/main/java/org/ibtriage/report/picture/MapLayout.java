package org.ibtriage.report.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.ibtriage.report.picture.FabricGraph.Node;
import org.jspecify.annotations.Nullable;

/** Places the switches in a row per level, and stacks the hosts below their switch. */
final class MapLayout {
    static final int GUTTER = 50;
    static final int BOX_HEIGHT = 28;
    private static final int COLUMNS = 6;
    private static final int STACKED = 4;
    private static final int ROW_PITCH = 72;
    private static final int STACK_PITCH = 35;
    private static final int WIDEST_BOX = 170;
    private static final int CABLE_PITCH = 4;

    /**
     * @param index tells boxes apart, and orders them from the top row down
     * @param cableX where a stacked box's cable runs down from its switch
     */
    record Box(int index, MapFold fold, double x, double y, double width, double cableX) {
        double middle() {
            return x + width / 2;
        }

        int level() {
            return fold.first().level();
        }
    }

    record RowTitle(String text, double y) {}

    private final List<Box> boxes = new ArrayList<>();
    private final List<RowTitle> titles = new ArrayList<>();
    private final @Nullable Box[] boxOfNode;
    private final Map<Integer, Box> switchOfStacked = new HashMap<>();
    private double bottom;

    MapLayout(FabricGraph graph, MapMarks marks) {
        boxOfNode = new Box[graph.nodes().stream().mapToInt(Node::id).max().orElse(0) + 1];
        TreeMap<Integer, List<Node>> levels = new TreeMap<>(Comparator.reverseOrder());
        graph.nodes()
                .forEach(node -> levels.computeIfAbsent(node.level(), key -> new ArrayList<>())
                        .add(node));
        List<Node> hosts = Objects.requireNonNullElse(levels.remove(0), List.of());
        List<Node> loose = hosts.stream()
                .filter(host -> graph.neighbours(host.id()).isEmpty())
                .toList();
        double y = 14;
        for (Map.Entry<Integer, List<Node>> level : levels.entrySet()) {
            int spare = level.getKey().equals(levels.lastKey()) && !loose.isEmpty() ? 1 : 0;
            titles.add(new RowTitle(title(level.getKey(), levels.size(), level.getValue()), y));
            placeRow(MapFold.of(level.getValue(), marks, COLUMNS - spare, true), spare, y);
            y += ROW_PITCH;
        }
        double top = bottom + 22;
        if (!hosts.isEmpty()) {
            titles.add(new RowTitle("Hosts", top));
            placeHosts(hosts, graph, marks, top);
        }
        if (!loose.isEmpty()) {
            double width = boxes.get(boxes.size() - 1).width;
            stack(MapFold.of(loose, marks, STACKED, false), Picture.WIDTH - 4 - width, top, width, 0);
        }
    }

    List<Box> boxes() {
        return boxes;
    }

    List<RowTitle> titles() {
        return titles;
    }

    Box boxOf(int node) {
        return Objects.requireNonNull(boxOfNode[node]);
    }

    boolean hangsBelow(Box host, Box above) {
        Box own = switchOfStacked.get(host.index);
        return own != null && own.index == above.index;
    }

    double bottom() {
        return bottom;
    }

    private static String title(int level, int levels, List<Node> nodes) {
        if (nodes.stream().noneMatch(Node::isSwitch)) {
            return "Hosts";
        }
        if (levels == 1) {
            return nodes.size() == 1 ? "Switch" : "Switches";
        }
        return switch (level) {
            case 1 -> "Leaves";
            case 2 -> "Spines";
            default -> levels == 3 ? "Cores" : "Level " + level;
        };
    }

    private void placeRow(List<MapFold> folds, int spareColumns, double y) {
        double column = (Picture.WIDTH - GUTTER) / (double) (folds.size() + spareColumns);
        double width = Math.min(column - 9, WIDEST_BOX);
        for (int i = 0; i < folds.size(); i++) {
            add(folds.get(i), GUTTER + column * (i + 0.5) - width / 2, y, width, 0);
        }
    }

    /** A host on several switches hangs below the one that its suspect cable leads to, else below the first. */
    private void placeHosts(List<Node> hosts, FabricGraph graph, MapMarks marks, double top) {
        Map<Integer, List<Node>> bySwitchBox = new TreeMap<>();
        for (Node host : hosts) {
            Set<Integer> switches = graph.neighbours(host.id());
            if (!switches.isEmpty()) {
                int above = Collections.min(
                        switches,
                        Comparator.comparing(id -> !marks.isSuspect(FabricGraph.Edge.between(id, host.id()))));
                bySwitchBox
                        .computeIfAbsent(boxOf(above).index, key -> new ArrayList<>())
                        .add(host);
            }
        }
        bySwitchBox.forEach((index, members) -> {
            Box above = boxes.get(index);
            List<MapFold> folds = MapFold.of(members, marks, STACKED, false);
            int first = boxes.size();
            stack(folds, above.x, top, above.width, 11 + CABLE_PITCH * folds.size());
            boxes.subList(first, boxes.size()).forEach(box -> switchOfStacked.put(box.index, above));
        });
    }

    private void stack(List<MapFold> folds, double x, double top, double width, double indent) {
        for (int i = 0; i < folds.size(); i++) {
            // The top cable is the suspect's, if any, and keeps its distance to make room for the mark.
            double cableX = x + CABLE_PITCH * (folds.size() - i + (i == 0 ? 1 : 0));
            add(folds.get(i), x + indent, top + i * STACK_PITCH, width - indent, cableX);
        }
    }

    private void add(MapFold fold, double x, double y, double width, double cableX) {
        Box box = new Box(boxes.size(), fold, x, y, width, cableX);
        boxes.add(box);
        fold.members().forEach(node -> boxOfNode[node.id()] = box);
        bottom = Math.max(bottom, y + BOX_HEIGHT);
    }
}
