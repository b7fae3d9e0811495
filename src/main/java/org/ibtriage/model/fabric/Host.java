package org.ibtriage.model.fabric;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ibtriage.model.time.Source;
import org.ibtriage.observation.Detail;
import org.jspecify.annotations.Nullable;

/** A computer, with the adapters that are known to sit in it. */
public final class Host implements Part {
    /** How much the input says about which host this is. */
    public enum Known {
        BY_NAME,
        BY_ADDRESS,
        /** One particular host that cannot be named: a rank, a route, the writer of a nameless log. */
        BY_ROLE,
        /** Whatever a job was sending to. */
        NOT_AT_ALL
    }

    private final String name;
    private final Known known;
    private final List<Node> adapters = new ArrayList<>();
    final Map<Detail, Fact<String>> details = new EnumMap<>(Detail.class);

    @Nullable
    String address;

    Host(String name, Known known) {
        this.name = name;
        this.known = known;
    }

    /** A host that the input only alludes to. */
    public static Host alludedTo(String description, Known known) {
        return new Host(description, known);
    }

    /** Whether two spellings, short or full, in any case, are one name. */
    public static boolean isCalled(String name, String other) {
        return Hosts.shorten(name).equalsIgnoreCase(Hosts.shorten(other));
    }

    /** As {@link Source#hostNames} spells it. */
    public static String shortName(String name) {
        return Hosts.shorten(name);
    }

    /** The pattern of what {@link #shortName} drops after the domain. */
    public static String fabricSuffix() {
        return Hosts.FABRIC_SUFFIX.pattern();
    }

    void add(Node adapter) {
        adapters.add(adapter);
    }

    void remove(Node adapter) {
        adapters.remove(adapter);
    }

    public Optional<String> name() {
        return known == Known.BY_NAME ? Optional.of(name) : Optional.empty();
    }

    public Known known() {
        return known;
    }

    public Optional<String> address() {
        return Optional.ofNullable(address);
    }

    public List<Node> adapters() {
        return Collections.unmodifiableList(adapters);
    }

    public Optional<Fact<String>> detail(Detail detail) {
        return Optional.ofNullable(details.get(detail));
    }

    @Override
    public String label() {
        return name;
    }

    @Override
    public List<Port> ports() {
        List<Port> ports = new ArrayList<>(adapters.size());
        adapters.forEach(adapter -> ports.addAll(adapter.ports.values()));
        return Collections.unmodifiableList(ports);
    }

    @Override
    public Optional<Host> host() {
        return Optional.of(this);
    }

    @Override
    public boolean contains(Part other) {
        return equals(other.host().orElse(null));
    }

    @Override
    public String toString() {
        return name;
    }
}
