package org.ibtriage.model.fabric;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.Detail;
import org.ibtriage.value.Speed;

/**
 * Where a switch's port is on the faceplate. From HDR on, that need not be its InfiniBand port number. The arithmetic
 * is that of {@code calculatePanelPort} in mstflint's mlxlink; the collector's {@code find_ends} repeats it.
 *
 * @param cage the opening that takes one plug or module, which up to four ports share
 * @param text as {@code mlxlink -p} takes it: 7, 9/1 or 9/1/2
 */
public record PortLabel(int cage, String text) {
    /** A label as the switch's own console and ibdiagnet write it: 1/9/2, or sw9p2 from XDR on. */
    private static final Pattern STATED =
            Pattern.compile("(?:1/|sw|(?=\\d+p))(?<cage>[1-9]\\d{0,2})(?:[/p](?<second>[12])(?:[/s](?<third>[12]))?)?");

    private enum Layout {
        ONE_PORT_A_CAGE(Integer.MAX_VALUE, 1, false),
        QUANTUM(40, 1, false),
        QUANTUM_SPLIT(40, 1, true),
        QUANTUM_2(32, 2, false),
        QUANTUM_2_SPLIT(32, 2, true);

        private final int cages;
        private final int cables;
        private final int splits;

        Layout(int cages, int cables, boolean split) {
            this.cages = cages;
            this.cables = cables;
            this.splits = split ? 2 : 1;
        }

        /** Empty for the port of the aggregation node, which is inside the chip. */
        Optional<PortLabel> label(int number) {
            int cable = (number - 1) / splits;
            int cage = cable / cables + 1;
            String text =
                    cage + (cables == 1 ? "" : "/" + (cable % cables + 1)) + (number > cable * splits + 1 ? "/2" : "");
            return cage > cages ? Optional.empty() : Optional.of(new PortLabel(cage, text));
        }

        /** A part that the label leaves out is 1, as it is for mlxlink. */
        Optional<Integer> number(Matcher label) {
            int cage = part(label, "cage");
            int cable = cables == 1 ? 1 : part(label, "second");
            int split = part(label, cables == 1 ? "second" : "third");
            return cage > cages || split > splits
                    ? Optional.empty()
                    : Optional.of(((cage - 1) * cables + cable - 1) * splits + split);
        }
    }

    /** Empty for an adapter's port, and where the input shows neither the kind of switch nor the label itself. */
    public static Optional<PortLabel> of(Port port) {
        if (!port.owner().isSwitch()) {
            return Optional.empty();
        }
        Optional<Layout> layout = layout(port.owner());
        return layout.isPresent() ? layout.get().label(port.number()) : stated(port);
    }

    /** The label that follows from a port's number, whether or not a tool lists that port. */
    public static Optional<PortLabel> ofNumber(Node node, int number) {
        return layout(node).flatMap(layout -> layout.label(number));
    }

    /** Whether a cage of the port's switch serves more than one port. */
    public static boolean sharesCages(Node node) {
        return node.chips != null
                || layout(node).filter(layout -> layout.cables > 1).isPresent();
    }

    /** The port in words, with its label where that is not its number. */
    public static String inWords(Port port) {
        return port.label()
                + of(port).map(PortLabel::text)
                        .filter(text -> port.isNumbered() && !text.equals(Integer.toString(port.number())))
                        .map(text -> " (" + text + " on the faceplate)")
                        .orElse("");
    }

    /** Equal for switches on which {@link #typedLabel} and {@link #typedByRule} give the same. */
    public static List<Object> scheme(Node node) {
        return List.of(layout(node), node.product().map(Product::fastest), sharesCages(node));
    }

    /** The number of the port that a person calls ib1/7, 1/4/2, 4/2 or sw4p2. */
    public static Optional<Integer> typed(Node node, String text) {
        return portNumber(node, asStated(node, text));
    }

    /** The first step of {@link #typed} on a switch whose labels follow no rule: the label to look for among its ports. */
    public static Optional<PortLabel> typedLabel(Node node, String text) {
        return parts(asStated(node, text)).map(PortLabel::parse);
    }

    /** The other step of {@link #typed}. */
    public static Optional<Integer> typedByRule(Node node, String text) {
        return parts(asStated(node, text)).flatMap(parts -> byRule(node, parts));
    }

    private static String asStated(Node node, String text) {
        boolean cageFirst = text.indexOf('/') >= 0
                && text.indexOf('/') == text.lastIndexOf('/')
                && !text.startsWith("ib")
                && (!text.startsWith("1/") || sharesCages(node));
        return cageFirst ? "1/" + text : text.replace("ib", "");
    }

    private static Optional<Matcher> parts(String label) {
        return Optional.of(STATED.matcher(label)).filter(Matcher::matches);
    }

    private static Optional<Integer> byRule(Node node, Matcher label) {
        return layout(node).or(() -> likeliestLayout(node, label)).flatMap(layout -> layout.number(label));
    }

    /**
     * The port of a switch that a line calls by its label alone. An XDR switch's numbers follow no rule, so unless a tool
     * ties the two, the port has only its label.
     */
    static Optional<Port> port(Node node, String label) {
        Matcher parts = STATED.matcher(label);
        if (!node.isSwitch() || !parts.matches()) {
            return Optional.empty();
        }
        Optional<Integer> number = portNumber(node, label);
        if (number.isPresent() || followsFromNumber(node)) {
            return number.map(known -> node.ports.computeIfAbsent(known, key -> new Port(node, key)));
        }
        int place = -(part(parts, "cage") * 100 + part(parts, "second") * 10 + part(parts, "third"));
        return Optional.of(node.ports.computeIfAbsent(place, key -> new Port(node, 0)));
    }

    /** The number of the port that a line calls by its label alone. */
    public static Optional<Integer> portNumber(Node node, String label) {
        Matcher parts = STATED.matcher(label);
        if (!node.isSwitch() || !parts.matches()) {
            return Optional.empty();
        }
        if (followsFromNumber(node)) {
            return byRule(node, parts);
        }
        Optional<PortLabel> wanted = Optional.of(parse(parts));
        return node.ports().stream()
                .filter(port -> port.isNumbered() && stated(port).equals(wanted))
                .findFirst()
                .map(Port::number)
                .or(() -> byRule(node, parts));
    }

    /** In the console's spelling, and only where it says more than the port's number does. */
    static Optional<String> derived(Port port) {
        return of(port).map(PortLabel::text)
                .filter(text -> !text.equals(Integer.toString(port.number())))
                .map(text -> "1/" + text);
    }

    /** Whether the labels of this switch follow from its port numbers. */
    public static boolean followsFromNumber(Node node) {
        return layout(node).isPresent();
    }

    private static Optional<PortLabel> stated(Port port) {
        return Optional.ofNullable(port.faceplate).flatMap(PortLabel::parts).map(PortLabel::parse);
    }

    /** mlxlink refuses a split of 1, and every switch reads a missing part as 1. */
    private static PortLabel parse(Matcher label) {
        int cage = part(label, "cage");
        int second = part(label, "second");
        return new PortLabel(cage, cage + (part(label, "third") == 2 ? "/" + second + "/2" : second == 2 ? "/2" : ""));
    }

    private static int part(Matcher label, String name) {
        return label.group(name) == null ? 1 : Integer.parseInt(label.group(name));
    }

    /** A switch that is ready to split doubles its port count. The odd port is the aggregation node's. */
    private static Optional<Layout> layout(Node node) {
        Optional<Speed> generation = node.product().map(Product::fastest);
        if (generation.filter(speed -> speed.compareTo(Speed.HDR) < 0).isPresent()) {
            return Optional.of(Layout.ONE_PORT_A_CAGE);
        }
        if (generation.filter(speed -> speed.compareTo(Speed.NDR) > 0).isPresent()) {
            return Optional.empty();
        }
        boolean hdr = generation.orElse(Speed.HDR) == Speed.HDR;
        boolean ndr = generation.orElse(Speed.NDR) == Speed.NDR;
        return Optional.ofNullable(
                switch (portCount(node)) {
                    case 24, 36, 37 -> generation.isEmpty() ? Layout.ONE_PORT_A_CAGE : null;
                    case 40, 41 -> hdr ? Layout.QUANTUM : null;
                    case 80, 81 -> hdr ? Layout.QUANTUM_SPLIT : null;
                    case 64, 65 -> ndr ? Layout.QUANTUM_2 : null;
                    case 128, 129 -> ndr ? Layout.QUANTUM_2_SPLIT : null;
                    default -> null;
                });
    }

    /** iblinkinfo states no count, but lists every port. */
    private static int portCount(Node node) {
        int known = node.ports.size();
        return node.detail(Detail.PORT_COUNT)
                .map(count -> Integer.parseInt(count.value()))
                .orElse(known > 0 && node.ports.lastKey() == known ? known : 0);
    }

    /** Without a topology a reading still needs a port. Only an XDR switch's numbers follow no rule. */
    private static Optional<Layout> likeliestLayout(Node node, Matcher label) {
        Optional<Speed> generation = node.product().map(Product::fastest);
        if (generation.equals(Optional.of(Speed.XDR)) || !label.group().startsWith("1/")) {
            return Optional.empty();
        }
        if (label.group("third") != null) {
            return Optional.of(Layout.QUANTUM_2_SPLIT);
        }
        if (generation.equals(Optional.of(Speed.NDR))) {
            return Optional.of(Layout.QUANTUM_2);
        }
        // An unsplit Quantum-2 gives a label of two parts the same number.
        return Optional.of(label.group("second") == null ? Layout.ONE_PORT_A_CAGE : Layout.QUANTUM_SPLIT);
    }
}
