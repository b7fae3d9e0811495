package org.ibtriage.report.picture;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.report.picture.Shape.Anchor;
import org.ibtriage.report.picture.Shape.Pen;
import org.ibtriage.report.spelling.Numbers;
import org.ibtriage.value.Cause;
import org.ibtriage.value.Counter;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/** The counters at both ends of the suspect's worst link, beside the highest on any like link. */
public final class CounterPicture {
    private static final int COUNTERS = 4;
    private static final int PITCH = 13;
    private static final int NAMES_END = 335;
    private static final int BARS = NAMES_END + 8;
    private static final int LONGEST_BAR = 230;

    /** The link's ends and rate: what makes two links alike. */
    private record Likeness(int switchEnds, LinkRate rate) {}

    private final PortIndex ports;
    private final Set<Integer> switches = new HashSet<>();

    public CounterPicture(PortIndex ports) {
        this.ports = ports;
        ports.rows().stream().filter(row -> row.level() > 0).forEach(row -> switches.add(row.nodeId()));
    }

    /** Empty unless the suspect has counted something; one that is no link must also stand out from its like. */
    public Optional<Picture> of(String id, Diagnosis diagnosis) {
        List<Counter> telling = Stream.of(Counter.values())
                .filter(counter -> tells(counter, diagnosis.cause()))
                .sorted(Comparator.comparing(
                        counter -> diagnosis.cause() == Cause.CONGESTION && counter != Counter.XMIT_WAIT))
                .toList();
        return diagnosis.suspects().stream()
                .limit(1)
                .flatMap(suspect -> ports.of(suspect).stream())
                .max(Comparator.comparingDouble(row -> total(row, telling)))
                .flatMap(worst ->
                        draw(id, worst, telling, diagnosis.suspects().get(0).kind() == Suspect.Kind.LINK));
    }

    /** What healthy fabrics count too would, in a red bar, accuse the suspect of it. */
    private static boolean tells(Counter counter, Cause cause) {
        return switch (counter) {
            case XMIT_WAIT -> cause == Cause.CONGESTION;
            case RCV_SWITCH_RELAY_ERRORS -> cause == Cause.ROUTING;
            case VL15_DROPPED -> cause == Cause.SUBNET_MANAGER;
            case RCV_REMOTE_PHYSICAL_ERRORS -> false;
            default -> counter.group() == Counter.Group.ERROR;
        };
    }

    /** Comparing whole rows would compare all their counters. */
    private static boolean isAmong(PortRow row, List<PortRow> ends) {
        for (PortRow end : ends) {
            if (end.nodeId() == row.nodeId() && Objects.equals(end.port(), row.port())) {
                return true;
            }
        }
        return false;
    }

    private Optional<Picture> draw(String id, PortRow worst, List<Counter> telling, boolean isLink) {
        List<PortRow> ends =
                Stream.concat(Stream.of(worst), ports.facing(worst).stream()).toList();
        List<Counter> counters = telling.stream()
                .filter(counter ->
                        ends.stream().anyMatch(end -> value(end.counters().get(counter)) > 0))
                .limit(COUNTERS)
                .toList();
        if (counters.isEmpty()) {
            return Optional.empty();
        }
        Likeness own = likeness(worst);
        List<PortRow> sameEnds = ports.rows().stream()
                .filter(row -> !row.vanished() && (row.peer() == null) == (worst.peer() == null))
                .filter(row -> likeness(row).switchEnds == own.switchEnds && !isAmong(row, ends))
                .toList();
        List<PortRow> sameRate =
                sameEnds.stream().filter(row -> row.rate().equals(own.rate)).toList();
        List<PortRow> like = sameRate.isEmpty() ? sameEnds : sameRate;
        if (!isLink && like.stream().anyMatch(row -> total(row, counters) >= total(worst, counters))) {
            return Optional.empty();
        }
        double top = Stream.concat(ends.stream(), like.stream())
                .flatMap(row -> counters.stream().map(row.counters()::get))
                .mapToDouble(CounterPicture::value)
                .max()
                .orElse(1);

        Canvas canvas = new Canvas();
        double y = 4;
        for (Counter counter : counters) {
            y = drawCounter(canvas, counter, ends, like, top, y) + 9;
        }
        String caption = "Counts since each port's last reset, on a logarithmic scale. "
                + (like.isEmpty()
                        ? "The input has no like link to compare with."
                        : describe(worst, !sameRate.isEmpty()));
        return Optional.of(canvas.finish(id, "Its counters beside those of like links", caption, y - 4));
    }

    private static double drawCounter(
            Canvas canvas, Counter counter, List<PortRow> ends, List<PortRow> like, double top, double start) {
        if (start > PITCH) {
            canvas.line(Canvas.HAIRLINE, 0, start - 4.5, Picture.WIDTH, start - 4.5);
        }
        canvas.words(0, start + 10, counter.label(), Anchor.START, Canvas.PLAIN, 170);
        double y = start;
        for (PortRow end : ends) {
            String name = end.node() + (end.port() == null ? "" : " port " + end.port());
            canvas.name(NAMES_END, y + 10, name, Anchor.END, Canvas.PLAIN, 160);
            drawBar(canvas, y, end.counters().get(counter), top, true);
            y += PITCH;
        }
        List<Reading> others = like.stream()
                .map(row -> row.counters().get(counter))
                .filter(Objects::nonNull)
                .toList();
        if (!like.isEmpty()) {
            String name = others.isEmpty() ? "like ports" : "highest of " + Numbers.count(others.size(), "like port");
            canvas.words(NAMES_END, y + 10, name, Anchor.END, Canvas.SMALL, 160);
            drawBar(
                    canvas,
                    y,
                    others.stream()
                            .max(Comparator.comparingDouble(CounterPicture::value))
                            .orElse(null),
                    top,
                    false);
            y += PITCH;
        }
        canvas.line(Pen.solid(Ink.MUTED, 0.7), BARS, start, BARS, y);
        return y;
    }

    private static void drawBar(Canvas canvas, double y, @Nullable Reading reading, double top, boolean suspect) {
        double length = LONGEST_BAR * Math.log1p(value(reading)) / Math.log1p(top);
        if (length > 0) {
            canvas.box(
                    BARS,
                    y + 2.5,
                    length,
                    8,
                    suspect ? Pen.NONE : Pen.solid(Ink.MUTED, 0.7),
                    suspect ? Ink.SUSPECT : Ink.WASH);
        }
        canvas.words(
                BARS + length + 5,
                y + 10,
                reading == null ? "no reading" : Numbers.reading(reading),
                Anchor.START,
                suspect && length > 0 ? Canvas.STRONG : Canvas.SMALL,
                Picture.WIDTH - BARS - length - 5);
    }

    private String describe(PortRow row, boolean sameRate) {
        Likeness own = likeness(row);
        String rate = sameRate && !own.rate.equals(LinkRate.UNKNOWN) ? " at " + own.rate : "";
        if (row.peer() == null) {
            return "Like ports are the other " + (own.switchEnds > 0 ? "switch" : "adapter") + " ports" + rate + ".";
        }
        String ends =
                List.of("host-to-host", "host-to-switch", "switch-to-switch").get(own.switchEnds);
        return "Like ports are the ends of the other " + ends + " links" + rate + ".";
    }

    private Likeness likeness(PortRow row) {
        PortRow.Peer peer = row.peer();
        int switchEnds = (row.level() > 0 ? 1 : 0) + (peer != null && switches.contains(peer.nodeId()) ? 1 : 0);
        return new Likeness(switchEnds, row.rate());
    }

    private static double total(PortRow row, List<Counter> counters) {
        return counters.stream()
                .mapToDouble(counter -> value(row.counters().get(counter)))
                .sum();
    }

    private static double value(@Nullable Reading reading) {
        if (reading == null) {
            return 0;
        }
        return reading.value() < 0 ? 0x1p64 + reading.value() : reading.value();
    }
}
