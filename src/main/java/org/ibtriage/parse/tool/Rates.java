package org.ibtriage.parse.tool;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.Speed;
import org.jspecify.annotations.Nullable;

/** Every tool's way of writing a link's width and speed. What a text does not say stays unknown. */
public final class Rates {
    private static final Pattern WIDTH = Pattern.compile("(?<![\\w.])(12|[1248])[xX]");
    private static final Pattern GENERATION = Pattern.compile("(?<![A-WYZa-wyz])(FDR-?10|[SDQFEHNX]DR)(?![A-Za-z])");
    private static final String FIGURE = "(\\d{1,4}(?:\\.\\d{1,9})?)";
    private static final Pattern LANE_SPEED = Pattern.compile("(?<![\\d.])" + FIGURE + " *Gbps");
    private static final Pattern BARE_LANE_SPEED = Pattern.compile("(?:\\d{1,2}[xX] *)?" + FIGURE);
    private static final Pattern LINK_SPEED = Pattern.compile("(?<![\\d.])" + FIGURE + " *Gb/s");
    private static final Pattern ALTERNATIVES = Pattern.compile(" or |,");
    private static final Memo<String, LinkRate> RECENT = new Memo<>(Rates::read);

    private Rates() {}

    /**
     * Reads "4xEDR", "100 Gb/sec (4X EDR)", "4X 25.78125 Gbps", "10.0 Gbps (FDR10)", "4x100", "4X (2)" or "25". A
     * figure is the speed of one lane, except in Gb/sec, where it is that of the link.
     */
    public static LinkRate parse(String text) {
        return RECENT.read(text);
    }

    private static LinkRate read(String text) {
        Matcher width = WIDTH.matcher(text);
        Integer lanes = width.find() ? Integer.valueOf(width.group(1)) : null;
        return new LinkRate(lanes, speed(text, lanes));
    }

    /** The widest and fastest of a list such as "1X or 4X" or "2.5 Gbps or 5.0 Gbps". */
    public static LinkRate best(String text) {
        List<LinkRate> rates =
                ALTERNATIVES.splitAsStream(text).map(Rates::parse).toList();
        return new LinkRate(
                highest(rates.stream().map(LinkRate::lanes)),
                highest(rates.stream().map(LinkRate::speed)));
    }

    private static <T extends Comparable<T>> @Nullable T highest(Stream<@Nullable T> values) {
        return values.filter(Objects::nonNull).max(Comparator.naturalOrder()).orElse(null);
    }

    private static @Nullable Speed speed(String text, @Nullable Integer lanes) {
        Matcher generation = GENERATION.matcher(text);
        if (generation.find()) {
            return Speed.valueOf(generation.group(1).replace("-", ""));
        }
        Matcher lane = LANE_SPEED.matcher(text);
        if (lane.find()) {
            return ofFigure(lane, 1);
        }
        Matcher link = LINK_SPEED.matcher(text);
        if (lanes != null && link.find()) {
            return ofFigure(link, lanes);
        }
        Matcher bare = BARE_LANE_SPEED.matcher(text.strip());
        return bare.matches() ? ofFigure(bare, 1) : null;
    }

    private static @Nullable Speed ofFigure(Matcher figure, int lanes) {
        return Speed.ofLaneGbps(Double.parseDouble(figure.group(1)) / lanes).orElse(null);
    }
}
