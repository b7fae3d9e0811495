package org.ibtriage.model.fabric;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ibtriage.model.counters.CounterHistory;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Lid;
import org.ibtriage.value.LinkLayer;
import org.ibtriage.value.LinkRate;
import org.jspecify.annotations.Nullable;

/** One port of a node, with its newest state and all its counter samples. */
public final class Port implements Part {
    private static final Comparator<Port> LEADING_FIRST = Comparator.comparing((Port end) -> end.node.isSwitch())
            .thenComparing(Port::owner, Port::byIdentity)
            .thenComparingInt(Port::number);

    private final Node node;
    private final int number;
    final CounterHistory counters = new CounterHistory();
    final List<Citation> sightings = new ArrayList<>(2);
    final List<LinkStates.Sample> states = new ArrayList<>(0);
    PortStatus status = PortStatus.UNKNOWN;

    @Nullable
    Guid guid;

    @Nullable
    Lid lid;

    @Nullable
    String faceplate;

    @Nullable
    Port cable;

    @Nullable
    Departure departure;

    /** Only a log knows its link, which went down and stayed down. */
    boolean lost;

    @Nullable
    Fact<LinkRate> formerRate;

    Observation.@Nullable CableSeen module;
    Observation.@Nullable BitErrorRate bitErrorRate;

    Port(Node node, int number) {
        this.node = node;
        this.number = number;
    }

    public Node owner() {
        return node;
    }

    public int number() {
        return number;
    }

    /** False for a port that is known only by its label on the faceplate. */
    public boolean isNumbered() {
        return number > 0;
    }

    public Optional<Guid> guid() {
        return Optional.ofNullable(guid);
    }

    /** A switch's ports all answer at the switch's LID. */
    public Optional<Lid> lid() {
        return Optional.ofNullable(lid == null || node.isSwitch() ? node.lid : lid);
    }

    /** The two ports of one adapter may sit in different subnets, so the switch decides. */
    @Override
    public Optional<String> subnet() {
        return cable != null && cable.node.isSwitch() ? cable.node.subnet() : node.subnet();
    }

    /** The label as a tool states it, or as it follows from the kind of switch. See {@link PortLabel} for its cage. */
    public Optional<String> faceplate() {
        return Optional.ofNullable(faceplate).or(() -> PortLabel.derived(this));
    }

    public boolean hasStatedFaceplate() {
        return faceplate != null;
    }

    public PortStatus status() {
        return status;
    }

    public boolean isEthernet() {
        return status.linkLayer() == LinkLayer.ETHERNET;
    }

    /** The lines that state its status, newest first. */
    public List<Citation> sightings() {
        return Collections.unmodifiableList(sightings);
    }

    /** The far end, even if the link has since gone. */
    public Optional<Port> cable() {
        return Optional.ofNullable(cable);
    }

    /** The far end in the newest topology. */
    public Optional<Port> peer() {
        return departure == null && !lost ? cable() : Optional.empty();
    }

    /** Present if only an older topology has this port's link. */
    public Optional<Departure> departure() {
        return Optional.ofNullable(departure);
    }

    /** The rate in an older topology, if it was higher. */
    public Optional<Fact<LinkRate>> formerRate() {
        return Optional.ofNullable(formerRate);
    }

    public CounterHistory counters() {
        return counters;
    }

    public Optional<Observation.CableSeen> module() {
        return Optional.ofNullable(module);
    }

    public Optional<Observation.BitErrorRate> bitErrorRate() {
        return Optional.ofNullable(bitErrorRate);
    }

    /** This port and the far end, if that is known. */
    public List<Port> ends() {
        return cable == null || cable.equals(this) ? List.of(this) : List.of(this, cable);
    }

    /** Whether each of the link's known ends passes. */
    public boolean bothEnds(Predicate<Port> test) {
        return test.test(this) && (cable == null || test.test(cable));
    }

    public boolean eitherEnd(Predicate<Port> test) {
        return test.test(this) || (cable != null && test.test(cable));
    }

    /** Lays a cable, unless either end has one. Returns whether it did. */
    boolean connectIfFree(Port far) {
        if (cable != null || far.cable != null) {
            return false;
        }
        cable = far;
        far.cable = this;
        return true;
    }

    Port leadingEnd() {
        return cable == null || LEADING_FIRST.compare(this, cable) <= 0 ? this : cable;
    }

    private static int byIdentity(Node one, Node other) {
        if (one.guid != null && other.guid != null) {
            return one.guid.compareTo(other.guid);
        }
        return identity(one).compareTo(identity(other));
    }

    private static String identity(Node node) {
        return node.guid().map(Guid::toString).orElseGet(node::label);
    }

    @Override
    public Part narrowed() {
        return this;
    }

    @Override
    public String label() {
        String owner = node.label();
        String port = "port " + (isNumbered() ? number : faceplate);
        return owner.startsWith("the ") ? port + " of " + owner : owner + " " + port;
    }

    @Override
    public List<Port> ports() {
        return List.of(this);
    }

    @Override
    public Optional<Host> host() {
        return node.host();
    }

    @Override
    public Optional<Node> node() {
        return Optional.of(node);
    }

    @Override
    public boolean contains(Part other) {
        return equals(other);
    }

    @Override
    public String toString() {
        return label();
    }
}
