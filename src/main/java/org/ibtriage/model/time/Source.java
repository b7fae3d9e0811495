package org.ibtriage.model.time;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ibtriage.model.WhileBuilding;
import org.ibtriage.model.fabric.Hosts;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.Stamp;
import org.jspecify.annotations.Nullable;

/** One section of one file, placed in time. Silence outside its hosts and its span clears nothing. */
public final class Source {
    /**
     * Newest first, the undated counting as newest; then by content, so that names and order of files decide nothing.
     * A journal goes before its copy in syslog, so that the same one is cited before and after redaction.
     */
    public static final Comparator<Source> NEWEST_FIRST = Comparator.comparing(
                    (Source source) -> source.span == null ? Instant.MAX : source.span.to())
            .reversed()
            .thenComparing(source -> source.section.format())
            .thenComparingInt(source -> -source.section.observations().size())
            .thenComparing(source -> source.section.to() instanceof Stamp.NoYear)
            .thenComparingInt(Source::contentHash);

    public final ParsedFile file;
    public final Section section;
    private final Clock clock;
    private final Rotation rotation;
    private final @Nullable ZoneId ownZone;
    private final @Nullable TimeRange span;
    private int contentHash;
    private @Nullable Traffic traffic;

    private @Nullable String subnet;

    public Source(ParsedFile file, Section section, Clock clock) {
        this.file = file;
        this.section = section;
        this.clock = clock;
        this.rotation = Rotation.of(file.file());
        this.ownZone = clock.zoneOf(file).orElse(null);
        this.subnet = file.subnet();
        this.span = between(section.from(), section.to()).orElse(null);
    }

    private int contentHash() {
        if (contentHash == 0) {
            contentHash = observations()
                    .mapToInt(observation -> observation.citation().text().hashCode())
                    .sum();
        }
        return contentHash;
    }

    public Optional<TimeRange> between(Stamp first, Stamp last) {
        ZoneId zone = zone().orElse(null);
        Optional<TimeRange> from = clock.settle(first, section, zone, file.modified());
        Optional<TimeRange> to = last.equals(first) ? from : clock.settle(last, section, zone, file.modified());
        return from.map(start -> to.map(start::through).orElse(start)).or(() -> to);
    }

    public Instant timeOf(Stamp stamp, Instant otherwise) {
        return between(stamp, stamp).map(TimeRange::from).orElse(otherwise);
    }

    public Traffic traffic() {
        if (traffic == null) {
            traffic = new Traffic(all(Observation.CountersRead.class));
        }
        return traffic;
    }

    public Rotation rotation() {
        return rotation;
    }

    /** The zone in which its wall clock is read. */
    public Optional<ZoneId> zone() {
        return ownZone == null ? clock.zone() : Optional.of(ownZone);
    }

    /** Whether neither its stamps, nor the collector, nor the user say which zone this very file is in. */
    public boolean zoneIsGuessed() {
        return ownZone == null && file.modified() == null && Clock.lacksZone(section.to());
    }

    public <T extends Observation> Stream<T> all(Class<T> type) {
        return section.observations().stream().filter(type::isInstance).map(type::cast);
    }

    public Stream<Observation> observations() {
        return section.observations().stream();
    }

    public String file() {
        return file.file();
    }

    public String format() {
        return section.format();
    }

    public Section.Kind kind() {
        return section.kind();
    }

    public Optional<TimeRange> span() {
        return Optional.ofNullable(span);
    }

    /** The earliest of all times if there is none. */
    public Instant start() {
        return span == null ? Instant.MIN : span.from();
    }

    /** Short names, sorted. */
    public List<String> hostNames() {
        return Stream.concat(section.hosts().stream(), Stream.ofNullable(section.host()))
                .map(Hosts::shorten)
                .distinct()
                .sorted()
                .toList();
    }

    /** A listing's subnet is known only once it has been compared with the others. */
    @WhileBuilding
    public void assignSubnet(String name) {
        subnet = name;
    }

    public Optional<String> subnet() {
        return Optional.ofNullable(subnet);
    }

    /** False only if the two are known to describe different subnets. */
    public boolean sameSubnetAs(Source other) {
        return subnet == null || other.subnet == null || subnet.equals(other.subnet);
    }

    public boolean isBefore(Source other) {
        return span != null && other.span != null && span.to().isBefore(other.span.from());
    }
}
