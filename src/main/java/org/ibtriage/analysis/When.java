package org.ibtriage.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ibtriage.model.Picture;
import org.ibtriage.model.TimeRange;
import org.ibtriage.rules.Finding;
import org.ibtriage.value.Counter;
import org.ibtriage.wording.Times;

/** Says when something happened, and how that is known. */
final class When {
    private final Times times;

    When(Picture picture) {
        times = new Times(picture.clock().zone().orElse(null));
    }

    /** From the first to the last; empty without any. */
    Optional<String> brief(Stream<TimeRange> all) {
        return all.reduce(TimeRange::through).map(time -> switch (time.basis()) {
            case LINE_BEFORE -> "after " + times.range(time.from(), time.from(), time.yearKnown());
            case LINE_AFTER -> "before " + times.range(time.to(), time.to(), time.yearKnown());
            default -> times.range(time.from(), time.to(), time.yearKnown());
        });
    }

    /** With zone and basis. Times that logs state outrank those that had to be worked out. */
    String full(List<Finding> findings) {
        List<TimeRange> all =
                findings.stream().flatMap(finding -> finding.times().stream()).toList();
        List<TimeRange> best = all.stream().anyMatch(When::isStated)
                ? all.stream().filter(When::isStated).toList()
                : all;
        if (best.isEmpty()) {
            return findings.stream().allMatch(finding -> finding.span() == Finding.Span.ANY_TIME)
                    ? "Unknown: a reading shows the state of things, not when it began." + readAt(findings)
                    : "Unknown: the lines have no times.";
        }
        TimeRange first = best.get(0);
        String zone = first.floating() ? "time zone not recorded" : zones(best);
        String text = brief(best.stream()).orElseThrow() + " (" + (first.yearKnown() ? "" : "year not recorded, ")
                + zone + ")" + (isStated(first) ? "." : ", " + first.basis().words() + ".");
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Clocks may have been changed in between. */
    private String zones(List<TimeRange> all) {
        TimeRange whole = all.stream().reduce(TimeRange::through).orElseThrow();
        String first = times.zoneAt(whole.basis() == TimeRange.Basis.LINE_AFTER ? whole.to() : whole.from());
        String last = times.zoneAt(whole.basis() == TimeRange.Basis.LINE_BEFORE ? whole.from() : whole.to());
        return first.equals(last) ? first : first + ", then " + last;
    }

    private String readAt(List<Finding> findings) {
        return brief(findings.stream()
                        .flatMap(finding -> finding.place().ports().stream())
                        .limit(1)
                        .flatMap(port -> port.counters().readAt(Counter.SYMBOL_ERRORS).stream()))
                .map(time -> " The counters were read on " + time + ".")
                .orElse("");
    }

    private static boolean isStated(TimeRange time) {
        return time.basis() == TimeRange.Basis.STATED;
    }
}
