package org.ibtriage.model.event;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Identities;
import org.ibtriage.model.fabric.LoggedLink;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.job.JobLogs;
import org.ibtriage.model.time.Source;
import org.ibtriage.model.time.TimeRange;
import org.ibtriage.observation.Event;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.Stamp;
import org.ibtriage.value.NodeKind;
import org.jspecify.annotations.Nullable;

/** Gives each event its parts and its time. */
public final class EventPlacer {
    /** A job's log is last written soon after the job fails. */
    private static final Duration DYING_TIME = Duration.ofMinutes(10);

    private static final Duration ABOUT = Duration.ofMinutes(15);
    private static final Set<EventKind> ANY_PCI_DEVICE =
            EnumSet.of(EventKind.PCIE_ERROR, EventKind.PCIE_CORRECTED, EventKind.GPU_FAULT);

    private record Naming(Ref ref, Source source, Stamp time) {}

    private record Rank(Source source, int rank) {}

    private final Identities identities;
    private final List<Source> sources;
    private final JobLogs jobLogs;
    private final @Nullable TimeRange failedAt;
    private final Set<LoggedLink> links = new LinkedHashSet<>();
    private final Map<Rank, Host> ranks = new HashMap<>();
    private final Map<Host, TimeRange> lastBoots = new HashMap<>();

    public EventPlacer(Identities identities, List<Source> sources, JobLogs jobLogs, @Nullable TimeRange failedAt) {
        this.identities = identities;
        this.sources = sources;
        this.jobLogs = jobLogs;
        this.failedAt = failedAt;
    }

    public List<Occurrence> place() {
        sources.stream()
                .filter(source -> source.kind() == Section.Kind.TOOL)
                .flatMap(source -> source.all(Event.class))
                .forEach(this::learnPod);
        sources.forEach(source -> source.all(Event.class).forEach(event -> learnNames(event, source)));
        // Lines that tie several identifiers together come first, so that the others find the same part.
        List<Naming> ties = new ArrayList<>();
        sources.forEach(source -> source.all(Event.class).forEach(event -> addTies(event, source, ties)));
        ties.sort(Comparator.comparingInt(tie -> Identities.weakness(tie.ref)));
        for (Naming tie : ties) {
            Source source = tie.source;
            identities.resolve(
                    tie.ref,
                    source,
                    source.between(tie.time, tie.time).orElse(null),
                    source.subnet().orElse(null));
        }
        List<Occurrence> placed = sources.stream()
                .flatMap(source -> source.all(Event.class).map(event -> place(event, source)))
                .toList();
        LostLinks.among(placed).forEach(this::connect);
        return placed;
    }

    /** The subnet manager gives no port's number, so an adapter that no tool has listed gets its first. */
    private void connect(LostLinks.Ends ends) {
        Occurrence far = ends.far();
        Part end = far.about().ports().isEmpty()
                ? resolve(
                                far.event().subject().withPort(1),
                                far.event(),
                                far.source(),
                                far.time(),
                                ends.ofSwitch().subnet().orElse(null))
                        .orElse(null)
                : far.about().narrowed();
        if (end instanceof Port port) {
            links.add(new LoggedLink(ends.ofSwitch(), port, true));
        }
    }

    /** The links whose two ends the placed events name. */
    public List<LoggedLink> links() {
        return List.copyOf(links);
    }

    private void addTies(Event event, Source source, List<Naming> ties) {
        for (Ref ref : List.of(witnessOf(event, source), event.subject(), event.otherEnd())) {
            if (Identities.weakness(ref) < Identities.WEAKEST && !ANY_PCI_DEVICE.contains(event.kind())) {
                ties.add(new Naming(ref, source, event.first()));
            }
        }
    }

    private void learnPod(Event event) {
        String pod = event.otherEnd().host();
        String node = event.subject().host();
        if (event.kind() == EventKind.PLACEMENT && pod != null && node != null) {
            identities.hosts.placePod(pod, node);
        }
    }

    private void learnNames(Event event, Source source) {
        for (Ref ref : List.of(event.witness(), event.subject())) {
            if (ref.host() != null && ref.rank() != null) {
                ranks.putIfAbsent(new Rank(source, ref.rank()), identities.hosts.named(ref.host()));
            }
            if (ref.host() != null && ref.address() != null) {
                identities.hosts.tie(ref.host(), ref.address());
            }
        }
        if (event.kind() == EventKind.SM_STARTED) {
            source.between(event.first(), event.last()).ifPresent(identities.lids::managerStarted);
        } else if (event.kind() == EventKind.BOOT && source.kind() != Section.Kind.SERVICE_LOG) {
            source.between(event.first(), event.last())
                    .ifPresent(boot -> lastBoots.merge(
                            hostOf(event, source),
                            boot,
                            (one, other) -> one.to().isAfter(other.to()) ? one : other));
        }
    }

    private Host hostOf(Event event, Source source) {
        return Optional.ofNullable(witnessOf(event, source).host())
                .map(identities.hosts::named)
                .orElse(identities.hosts.nameless());
    }

    private Ref witnessOf(Event event, Source source) {
        Ref witness = event.witness();
        if (witness.rank() == null && event.fields().containsKey(Event.Field.WAITED)) {
            // Older versions of PyTorch print only the rank within the process group, which is usually the whole job.
            witness = witness.withRank(
                    Occurrence.number(event, Event.Field.MEMBER).orElse(null));
        }
        if (witness.host() == null && source.kind() != Section.Kind.JOB_LOG) {
            witness = witness.withHost(source.section.host());
        }
        if (source.kind() == Section.Kind.SWITCH_LOG) {
            List<String> writers = source.hostNames();
            String name = witness.host() != null
                    ? witness.host()
                    : writers.size() == 1 ? writers.get(0) : "(name not logged)";
            return witness.withKind(NodeKind.SWITCH).withHost(name);
        }
        return withoutForeignPci(witness, event);
    }

    /** Any device can have PCIe errors, and its address must not found an adapter. */
    private static Ref withoutForeignPci(Ref ref, Event event) {
        return ANY_PCI_DEVICE.contains(event.kind()) && ref.kind() != NodeKind.ADAPTER ? ref.withPci(null) : ref;
    }

    private Occurrence place(Event event, Source source) {
        TimeRange time = timeOf(event, source).orElse(null);
        Ref witnessRef = witnessOf(event, source);
        // An async event is about the writer's own adapter, even where the line does not say who wrote it.
        boolean ofAHost = source.kind() == Section.Kind.HOST_LOG || event.kind() == EventKind.ASYNC_EVENT;
        Part witness = resolve(witnessRef, event, source, time, source.subnet().orElse(null))
                .orElse(ofAHost ? identities.hosts.nameless() : null);
        String subnet = Optional.ofNullable(witness)
                .flatMap(part -> part.narrowed().subnet())
                .orElse(source.subnet().orElse(null));
        Ref subjectRef = withoutForeignPci(event.subject(), event);
        if (isLocal(subjectRef)) {
            subjectRef = subjectRef.or(witnessRef);
        }
        Part subject = resolve(subjectRef, event, source, time, subnet).orElse(null);
        if (subject instanceof Port port
                && resolve(event.otherEnd(), event, source, time, subnet).orElse(null) instanceof Port far) {
            links.add(new LoggedLink(port, far, false));
        }
        return new Occurrence(event, source, witness, subject, time, null);
    }

    /** A bare device or port number can only be the writer's own. */
    private static boolean isLocal(Ref ref) {
        return ref.host() == null
                && ref.guid() == null
                && ref.portGuid() == null
                && ref.lid() == null
                && ref.description() == null
                && ref.address() == null
                && ref.rank() == null
                && (ref.device() != null || ref.netdev() != null || ref.pci() != null || ref.port() != null);
    }

    private Optional<Part> resolve(
            Ref ref, Event event, Source source, @Nullable TimeRange time, @Nullable String subnet) {
        return identities
                .resolve(ref, source, time, subnet)
                .or(() -> Optional.ofNullable(ref.rank())
                        .map(rank -> ranks.computeIfAbsent(
                                new Rank(source, rank),
                                key -> jobLogs.hostOfRank(source, event, rank)
                                        .map(identities.hosts::named)
                                        .orElseGet(() ->
                                                Host.alludedTo("the host of rank " + rank, Host.Known.BY_ROLE)))));
    }

    private Optional<TimeRange> timeOf(Event event, Source source) {
        if (event.first() instanceof Stamp.Uptime first && event.last() instanceof Stamp.Uptime last) {
            return Optional.ofNullable(lastBoots.get(hostOf(event, source)))
                    .map(boot -> new TimeRange(
                            boot.to().plus(first.sinceBoot()),
                            boot.to().plus(last.sinceBoot()),
                            TimeRange.Basis.UPTIME,
                            boot.floating(),
                            boot.yearKnown()));
        }
        Optional<TimeRange> own = source.between(event.first(), event.last());
        if (source.kind() != Section.Kind.JOB_LOG) {
            return own.or(() -> source.kind() == Section.Kind.TOOL ? source.span() : Optional.empty());
        }
        if (failedAt == null && source.file.modified() == null) {
            return own;
        }
        Optional<TimeRange> noted = Optional.ofNullable(failedAt)
                .map(time -> time.widened(ABOUT, ABOUT).on(TimeRange.Basis.NOTES));
        Optional<TimeRange> written = Optional.ofNullable(source.file.modified())
                .map(time ->
                        TimeRange.at(time).widened(DYING_TIME, Duration.ZERO).on(TimeRange.Basis.FILE_TIME));
        return Stream.of(own, noted, written)
                .flatMap(Optional::stream)
                .filter(time ->
                        own.map(bounds -> bounds.overlaps(time, Duration.ZERO)).orElse(true))
                .min(Comparator.comparing((TimeRange time) -> own.isEmpty() && time.basis() != TimeRange.Basis.NOTES)
                        .thenComparing(TimeRange::length));
    }
}
