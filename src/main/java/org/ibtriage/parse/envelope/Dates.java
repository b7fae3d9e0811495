package org.ibtriage.parse.envelope;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.Stamp;
import org.jspecify.annotations.Nullable;

/** Reads the ways in which logs write a date. */
public final class Dates {
    /** A date and its place. The stamp is unknown if the date could be read in two ways. */
    public record Found(Stamp stamp, int start, int end) {}

    /** @param groups a letter for each group: Y M D h m s, f fraction, p AM or PM, z zone, a and b day or month */
    private record Shape(Pattern pattern, String groups) {
        Shape(String regex, String groups) {
            this(Pattern.compile(regex), groups);
        }

        @Nullable
        String get(Matcher matcher, char part) {
            int index = groups.indexOf(part);
            return index < 0 ? null : matcher.group(index + 1);
        }

        int number(Matcher matcher, char part) {
            String digits = get(matcher, part);
            return digits == null ? 0 : Integer.parseInt(digits);
        }
    }

    private static final String MONTHS = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";
    private static final String MONTH = "(" + MONTHS + ")";
    private static final String WEEKDAY = "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?";
    private static final String TIME = "(\\d\\d):(\\d\\d):(\\d\\d)(?:[.,](\\d{1,9}))?";
    private static final String HALF_DAY = "(?: ([AP]M)\\b)?";
    private static final String ZONE = "(?: ?(Z|[+-]\\d\\d:?\\d\\d|UTC|GMT|[ECMP][SD]T|[CEW]ES?T|[BIJK]ST|MSK|SGT|HKT"
            + "|A[ECW][SD]T|NZ[SD]T)\\b)?";

    private static final Shape ISO =
            new Shape(WEEKDAY + "(\\d{4})[-/](\\d\\d)[-/](\\d\\d)[T _-]" + TIME + ZONE, "YMDhmsfz");
    private static final Shape DATE_COMMAND = new Shape(
            WEEKDAY + MONTH + " (\\d\\d?) " + TIME + HALF_DAY + "(?: ([A-Z]{2,5}|[+-]\\d\\d(?:\\d\\d)?))?"
                    + " ((?:19|20)\\d\\d)(?![\\w.-])",
            "MDhmsfpzY");
    private static final Shape DAY_FIRST =
            new Shape(WEEKDAY + "(\\d\\d?)[ -]" + MONTH + "[ -](\\d{4}),? " + TIME + HALF_DAY + ZONE, "DMYhmsfpz");
    private static final Shape MONTH_FIRST =
            new Shape(WEEKDAY + MONTH + " (\\d\\d?),? (\\d{4}) " + TIME + HALF_DAY + ZONE, "MDYhmsfpz");
    private static final Shape YEAR_FIRST = new Shape("(\\d{4}) " + MONTH + " (\\d\\d?) " + TIME + ZONE, "YMDhmsfz");
    private static final Shape NUMERIC =
            new Shape("(\\d\\d?)[/.-](\\d\\d?)[/.-](\\d{4}),?[ -]" + TIME + HALF_DAY + ZONE, "abYhmsfpz");
    /** RFC 3164, and OpenSM with its microseconds after a blank. */
    private static final Shape BSD = new Shape(
            MONTH + " (\\d\\d?) (\\d\\d):(\\d\\d):(\\d\\d)(?:(?:\\.| (?=\\d{6} \\[))(\\d{1,9}))?(?![^ \\]:])"
                    + "(?! (?:[AP]M )?(?:[A-Z]{2,5} |[+-]\\d+ )?(?:19|20)\\d\\d(?![\\w.-]))",
            "MDhmsf");
    /** Google's logging library, as PyTorch uses it. */
    private static final Shape GLOG = new Shape("[IWEF](\\d\\d?)(\\d\\d) " + TIME, "MDhmsf");

    private static final List<Shape> AFTER_A_DIGIT = List.of(ISO, NUMERIC, DAY_FIRST, YEAR_FIRST);
    private static final List<Shape> AFTER_A_LETTER = List.of(BSD, DATE_COMMAND, ISO, DAY_FIRST, MONTH_FIRST, GLOG);
    private static final List<Shape> FULL = List.of(ISO, DATE_COMMAND, DAY_FIRST, MONTH_FIRST, NUMERIC);

    private static final Pattern LIBFABRIC_EPOCH = Pattern.compile("libfabric:\\d+:(\\d{10}):");
    /** Dates of builds, licences, mails and plans, which say nothing of when the line was written. */
    private static final Pattern OTHER_TIME = Pattern.compile(
            "(?i)\\b(?:buil[dt]|compil|version|release|revision|commit"
                    + "|expir|licen[cs]e|last login|modified|eta\\b|estimat|deadline|until|date:|sent:|wrote|end_?time|submit)");

    /** A date's first colon is that of its time of day. */
    private static final int LONGEST_BEFORE_COLON = 32;

    private record Repeated(String text, Found date) {}

    /** A busy log opens thousands of lines with the same stamp. */
    private static final ThreadLocal<Repeated> LATEST = new ThreadLocal<>();

    private Dates() {}

    /** No date goes on with a blank and a small letter, so what follows cannot change its reading. */
    private static boolean isBeforeHost(String text, int at) {
        return at + 1 < text.length() && text.charAt(at) == ' ' && Character.isLowerCase(text.charAt(at + 1));
    }

    /** The date that starts at this offset. */
    public static @Nullable Found at(String text, int offset) {
        int colon = text.indexOf(':', offset);
        if (colon >= offset + LONGEST_BEFORE_COLON || !isTimeOfDay(text, colon)) {
            return null;
        }
        Found english = inEnglish(text, offset);
        return english != null ? english : ForeignDates.at(text, offset);
    }

    static @Nullable Found inEnglish(String text, int offset) {
        Repeated known = LATEST.get();
        if (known != null && offset == 0 && text.startsWith(known.text) && isBeforeHost(text, known.text.length())) {
            return known.date;
        }
        Found usual = ofSyslog(text, offset);
        if (usual != null) {
            return usual;
        }
        char first = text.charAt(offset);
        for (Shape shape : Character.isDigit(first)
                ? AFTER_A_DIGIT
                : Character.isUpperCase(first) ? AFTER_A_LETTER : List.<Shape>of()) {
            Matcher matcher = shape.pattern.matcher(text).region(offset, text.length());
            if (matcher.lookingAt()) {
                Found date = found(shape, matcher);
                if (date != null && offset == 0 && isBeforeHost(text, date.end)) {
                    LATEST.set(new Repeated(text.substring(0, date.end), date));
                }
                return date;
            }
        }
        return null;
    }

    /** "Mar 3 06:00:00" before a host, without the cost of the pattern. */
    private static @Nullable Found ofSyslog(String text, int offset) {
        int day = offset + "Mar ".length();
        int time = text.indexOf(' ', day) + 1;
        int end = time + "06:00:00".length();
        if (time - day < 2
                || time - day > 3
                || !isBeforeHost(text, end)
                || text.charAt(day - 1) != ' '
                || text.charAt(time + 2) != ':'
                || text.charAt(time + 5) != ':') {
            return null;
        }
        int month = MONTHS.indexOf(text.substring(offset, day - 1));
        try {
            return month % 4 != 0
                    ? null
                    : new Found(
                            new Stamp.NoYear(
                                    MonthDay.of(month / 4 + 1, digits(text, day, time - 1)),
                                    LocalTime.of(
                                            digits(text, time, time + 2),
                                            digits(text, time + 3, time + 5),
                                            digits(text, time + 6, end)),
                                    0),
                            offset,
                            end);
        } catch (DateTimeException unusual) {
            return null;
        }
    }

    /** Negative unless all are digits. */
    private static int digits(String text, int from, int to) {
        int number = 0;
        for (int at = from; at < to; at++) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            number = number * 10 + digit;
        }
        return number;
    }

    /** A full date anywhere in a program's line, unless the line shows that it dates something else. */
    public static @Nullable Found carried(String text) {
        if (text.startsWith("libfabric:")) {
            Matcher epoch = LIBFABRIC_EPOCH.matcher(text);
            if (epoch.lookingAt()) {
                Instant instant = Instant.ofEpochSecond(Long.parseLong(epoch.group(1)));
                return new Found(new Stamp.Exact(instant, null), epoch.start(1), epoch.end(1));
            }
        }
        if (hasTimeOfDay(text) && mayHaveYear(text)) {
            for (Shape shape : FULL) {
                Matcher matcher = shape.pattern.matcher(text);
                if (matcher.find()) {
                    return OTHER_TIME.matcher(text).find() ? null : found(shape, matcher);
                }
            }
        }
        return null;
    }

    static int nanos(@Nullable String fraction) {
        if (fraction == null) {
            return 0;
        }
        int nanos = Integer.parseInt(fraction);
        for (int digits = fraction.length(); digits < 9; digits++) {
            nanos *= 10;
        }
        return nanos;
    }

    private static boolean hasTimeOfDay(String text) {
        for (int colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
            if (isTimeOfDay(text, colon)) {
                return true;
            }
        }
        return false;
    }

    /** A PCI address such as 0000:41:00.0 has a digit before what looks like the hour. */
    private static boolean isTimeOfDay(String text, int firstColon) {
        return firstColon > 2
                && firstColon + 5 < text.length()
                && text.charAt(firstColon + 3) == ':'
                && digits(text, firstColon - 2, firstColon) >= 0
                && digits(text, firstColon - 3, firstColon - 2) < 0
                && digits(text, firstColon + 4, firstColon + 6) >= 0;
    }

    /** Spares most lines five searches: in every full date, the year is 19xx or 20xx, or a separator follows it. */
    private static boolean mayHaveYear(String text) {
        int digits = 0;
        for (int end = 1; end <= text.length(); end++) {
            digits = Character.isDigit(text.charAt(end - 1)) ? digits + 1 : 0;
            if (digits >= 4
                    && (text.startsWith("19", end - 4)
                            || text.startsWith("20", end - 4)
                            || (end < text.length() && "-/, ".indexOf(text.charAt(end)) >= 0))) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Found found(Shape shape, Matcher matcher) {
        try {
            return new Found(stamp(shape, matcher), matcher.start(), matcher.end());
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    private static Stamp stamp(Shape shape, Matcher matcher) {
        String halfDay = shape.get(matcher, 'p');
        int hour = shape.number(matcher, 'h');
        LocalTime time = LocalTime.of(
                halfDay == null ? hour : hour % 12 + (halfDay.equals("PM") ? 12 : 0),
                shape.number(matcher, 'm'),
                Math.min(shape.number(matcher, 's'), 59),
                nanos(shape.get(matcher, 'f')));
        MonthDay day = day(shape, matcher);
        if (day == null) {
            return Stamp.UNKNOWN;
        }
        if (shape.groups.indexOf('Y') < 0) {
            return new Stamp.NoYear(day, time, 0);
        }
        LocalDateTime local = LocalDate.of(shape.number(matcher, 'Y'), day.getMonth(), day.getDayOfMonth())
                .atTime(time);
        String zone = shape.get(matcher, 'z');
        if (zone == null || (Character.isLetter(zone.charAt(0)) && !zone.equals("Z"))) {
            return new Stamp.Local(local, zone);
        }
        ZoneOffset offset = ZoneOffset.of(zone);
        return new Stamp.Exact(local.toInstant(offset), offset);
    }

    /** Null if day and month could be swapped. */
    private static @Nullable MonthDay day(Shape shape, Matcher matcher) {
        String month = shape.get(matcher, 'M');
        if (month != null) {
            int number = Character.isDigit(month.charAt(0)) ? Integer.parseInt(month) : MONTHS.indexOf(month) / 4 + 1;
            return MonthDay.of(number, shape.number(matcher, 'D'));
        }
        int a = shape.number(matcher, 'a');
        int b = shape.number(matcher, 'b');
        return a == b || Math.max(a, b) > 12 ? MonthDay.of(Math.min(a, b), Math.max(a, b)) : null;
    }
}
