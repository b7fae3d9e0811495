package org.ibtriage.audit;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ibtriage.model.Picture;
import org.ibtriage.model.Source;
import org.ibtriage.model.TimeRange;
import org.ibtriage.observation.Intake;
import org.ibtriage.observation.Manifest;
import org.ibtriage.observation.Section;
import org.jspecify.annotations.Nullable;

/**
 * When an audit was collected.
 *
 * @param collected on the history's clock
 * @param own the same moment on the input's clock, which differs if the user gave another time
 */
record Dating(Instant collected, TimeRange own) {

    /** The manifest's time, or else the latest of any tool, or else of any log. */
    static Optional<TimeRange> ownTime(Intake intake, Picture picture) {
        return intake.manifests().stream()
                .map(Manifest::collected)
                .max(Comparator.naturalOrder())
                .map(TimeRange::at)
                .or(() -> latest(picture.sources(Section.Kind.TOOL)))
                .or(() -> picture.sources(Section.Kind.TOOL).isEmpty() ? latest(picture.sources()) : Optional.empty());
    }

    private static Optional<TimeRange> latest(List<Source> sources) {
        return sources.stream()
                .flatMap(source -> source.span().stream())
                .filter(span -> span.yearKnown() && span.basis() == TimeRange.Basis.STATED)
                .max(Comparator.comparing(TimeRange::to))
                .map(span -> new TimeRange(span.to(), span.to(), span.basis(), span.floating(), true));
    }

    Duration shift() {
        return Duration.between(own.to(), collected);
    }

    /** To the second before the collection, as the history keeps it. */
    Instant onAuditClock(@Nullable TimeRange time) {
        return time == null
                ? collected
                : collected.minusSeconds(Duration.between(time.to(), own.to()).toSeconds());
    }

    TimeRange onOwnClock(Instant time) {
        Instant shifted = time.minus(shift());
        return new TimeRange(shifted, shifted, TimeRange.Basis.STATED, own.floating(), true);
    }
}
