package org.ibtriage.wording;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Times in words.
 *
 * @param zone null if the input records none; wall-clock times are then held as UTC
 */
public record Times(@Nullable ZoneId zone) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ENGLISH);

    /** "10:51:25 on 11 September 2025". */
    public String moment(Instant instant, boolean yearKnown) {
        return TIME.format(local(instant)) + " on " + day(instant, yearKnown);
    }

    /** "11 September 2025, 07:44:36 to 11:34:05", or with two dates. */
    public String range(Instant from, Instant to, boolean yearKnown) {
        String start = day(from, yearKnown) + ", " + TIME.format(local(from));
        if (from.getEpochSecond() == to.getEpochSecond()) {
            return start;
        }
        return start + " to "
                + (local(from).toLocalDate().equals(local(to).toLocalDate()) ? "" : day(to, yearKnown) + ", ")
                + TIME.format(local(to));
    }

    /** The offset in force at that instant. */
    public String zoneAt(Instant instant) {
        ZoneOffset offset = local(instant).getOffset();
        return offset.equals(ZoneOffset.UTC) ? "UTC" : "UTC" + offset;
    }

    /** "11 September 2025". */
    public String day(Instant instant) {
        return day(instant, true);
    }

    private String day(Instant instant, boolean yearKnown) {
        ZonedDateTime local = local(instant);
        // A formatter would load the locale data for the month's name.
        String month = local.getMonth().name();
        return local.getDayOfMonth() + " " + month.charAt(0)
                + month.substring(1).toLowerCase(Locale.ROOT) + (yearKnown ? " " + local.getYear() : "");
    }

    private ZonedDateTime local(Instant instant) {
        return instant.atZone(zone == null ? ZoneOffset.UTC : zone);
    }
}
