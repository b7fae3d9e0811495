package org.ibtriage.narrative;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.ibtriage.config.Nearest;
import org.ibtriage.model.Cluster;
import org.ibtriage.model.fabric.Fabric;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.fabric.PortLabel;
import org.ibtriage.model.job.Job;
import org.ibtriage.observation.Observation;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Lid;

/** Finds the parts and jobs that a user names, in the spellings that logs and tools use. */
public final class Lookup {
    /** An IPv6 address that is made from a GUID has this bit turned over. */
    private static final long UNIVERSAL_BIT = 1L << 57;

    private final Cluster cluster;
    private final Fabric fabric;

    public Lookup(Cluster cluster) {
        this.cluster = cluster;
        this.fabric = cluster.fabric();
    }

    private static String plain(String typed) {
        return StringUtils.strip(typed, " \t\"'").toLowerCase(Locale.ROOT);
    }

    public List<Job> jobs(String typed) {
        Matcher job = NameForm.JOB.matcher(plain(typed));
        String id = job.matches() ? job.group(1) : "";
        return cluster.jobs().stream()
                .filter(each -> is(each.id(), id)
                        || is(each.id(), plain(typed))
                        || each.logs().stream().anyMatch(log -> ("/" + plain(log.file())).endsWith("/" + plain(typed))))
                .toList();
    }

    /** Several if the name fits several, as a LID does in two subnets. */
    public List<Part> parts(String typed) {
        String text = group(NameForm.TITLED, plain(typed)).findFirst().orElse(plain(typed));
        return first(Stream.of(
                () -> whole(text),
                () -> within(
                        NameForm.FACEPLATE,
                        text,
                        (owner, label) -> owner.node().stream()
                                .flatMap(node -> PortLabel.typed(node, label).flatMap(node::port).stream())),
                () -> within(
                        NameForm.PORT,
                        text,
                        (owner, number) ->
                                owner.ports().stream().filter(port -> port.number() == Integer.parseInt(number)))));
    }

    /** Says that nothing has this name, and what comes nearest. */
    public String notFound(String typed) {
        List<String> names = Stream.concat(
                        fabric.hosts().stream().flatMap(host -> host.name().stream()),
                        fabric.nodes().stream().flatMap(node -> node.name().stream()))
                .toList();
        boolean isName = plain(typed).matches("(?!lid|job)[a-z][\\w.-]*") && !names.isEmpty();
        return "nothing in the input is known as \"" + typed + '"'
                + (isName ? "; the nearest name is " + Nearest.to(plain(typed), names) : "");
    }

    private static List<Part> first(Stream<Supplier<Stream<? extends Part>>> readings) {
        return readings.map(reading ->
                        reading.get().map(Part.class::cast).distinct().toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** For a spelling of two groups: an owner, and something in it. */
    private Stream<Part> within(NameForm form, String text, BiFunction<Part, String, Stream<? extends Part>> inner) {
        Matcher both = form.matcher(text);
        return both.matches()
                ? whole(both.group(1)).flatMap(owner -> inner.apply(owner, both.group(2)))
                : Stream.empty();
    }

    private Stream<Part> whole(String text) {
        return first(Stream.of(
                        () -> group(NameForm.LID, text).flatMap(this::atLid),
                        () -> named(group(NameForm.IPV4, text).findFirst().orElse(text)),
                        () -> fabric.nodes().stream()
                                .filter(node ->
                                        is(node.description(), text) || (node.isSwitch() && is(node.name(), text))),
                        () -> group(NameForm.GUID, text)
                                .flatMap(digits -> Guid.parse(digits).stream())
                                .flatMap(this::withGuid),
                        () -> group(NameForm.GID, text).flatMap(this::atGid),
                        () -> fabric.ports().filter(port -> is(port.module().map(Observation.CableSeen::serial), text)),
                        () -> fabric.nodes().stream().filter(node -> answersTo(node, text)),
                        () -> adapter(text)))
                .stream();
    }

    private static Stream<String> group(NameForm form, String text) {
        Matcher matcher = form.matcher(text);
        return matcher.matches() ? Stream.of(matcher.group(1)) : Stream.empty();
    }

    private Stream<? extends Part> named(String name) {
        if (!NameForm.NAME.matcher(name).matches()) {
            return Stream.empty();
        }
        List<Node> switches = fabric.nodes().stream()
                .filter(node -> node.isSwitch()
                        && node.name().filter(own -> Host.isCalled(own, name)).isPresent())
                .toList();
        return switches.isEmpty() ? fabric.hostCalled(name).stream() : switches.stream();
    }

    private Stream<? extends Part> adapter(String text) {
        Matcher both = NameForm.ADAPTER.matcher(text);
        return both.matches()
                ? fabric.hostCalled(both.group(1)).stream()
                        .flatMap(host -> host.adapters().stream())
                        .filter(node -> answersTo(node, both.group(2)))
                : Stream.empty();
    }

    private static boolean answersTo(Node adapter, String name) {
        return is(adapter.device(), name)
                || is(adapter.netdev(), name)
                || is(adapter.pci(), name)
                || is(adapter.pci(), "0000:" + name);
    }

    private static boolean is(Optional<String> own, String text) {
        return own.filter(text::equalsIgnoreCase).isPresent();
    }

    private Stream<? extends Part> atLid(String number) {
        Optional<Lid> lid = Lid.of(number.startsWith("0x") ? Integer.decode(number) : Integer.valueOf(number));
        return lid.isEmpty()
                ? Stream.empty()
                : holders(port -> port.lid().equals(lid), node -> node.lid().equals(lid));
    }

    private Stream<Part> withGuid(Guid value) {
        Optional<Guid> guid = Optional.of(value);
        return holders(port -> port.guid().equals(guid), node -> node.guid().equals(guid));
    }

    private Stream<Part> atGid(String lowHalf) {
        String digits = lowHalf.length() > Guid.DIGITS + 3
                ? lowHalf
                : Stream.of(lowHalf.split(":", -1))
                        .map(group -> StringUtils.leftPad(group, 4, '0'))
                        .collect(Collectors.joining());
        return Guid.parse(digits).stream()
                .flatMap(guid ->
                        first(Stream.of(() -> withGuid(guid), () -> withGuid(new Guid(guid.value() ^ UNIVERSAL_BIT))))
                                .stream());
    }

    /** An adapter's port where one fits, and otherwise the node. */
    private Stream<Part> holders(Predicate<Port> isPort, Predicate<Node> isNode) {
        return fabric.nodes().stream().<Part>mapMulti((node, found) -> {
            List<Port> ports = node.isSwitch()
                    ? List.of()
                    : node.ports().stream().filter(isPort).toList();
            ports.forEach(found);
            if (ports.isEmpty() && isNode.test(node)) {
                found.accept(node);
            }
        });
    }
}
