package org.ibtriage.wording;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Small pieces of English. */
public final class Phrases {
    private static final int MOST_NAMED = 6;
    private static final Pattern NUMBERS = Pattern.compile("\\d(?:[\\d,.]|e[-+])*+");
    private static final Set<String> PLAIN_OPENINGS = Set.of(
            "the ",
            "a ",
            "an ",
            "this ",
            "switch ",
            "power ",
            "fan ",
            "leaf ",
            "spine ",
            "adapter ",
            "job ",
            "some ",
            "equipment ",
            "hosts ",
            "no ",
            "both ",
            "port ",
            "one ",
            "many ",
            "two ",
            "traffic ",
            "transfers ",
            "like ",
            "as ",
            "of ",
            "after ",
            "before ");

    private Phrases() {}

    public static String number(long value) {
        return value > -1000 && value < 1000 ? Long.toString(value) : String.format(Locale.ROOT, "%,d", value);
    }

    /** 2.5 or 100, never 100.0. */
    public static String decimal(double value) {
        return BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** 0.29, 8.9 or 3,348: no more digits than a rate deserves. */
    public static String rate(double value) {
        return value < 10 ? decimal(value < 1 ? value : Math.round(value * 10) / 10.0) : number(Math.round(value));
    }

    /** "1 drop" or "3 drops". */
    public static String count(long count, String singular) {
        return number(count) + " " + singular
                + (count == 1 ? "" : singular.endsWith("ch") || singular.endsWith("ss") ? "es" : "s");
    }

    public static String times(long count) {
        return count == 1 ? "once" : count == 2 ? "twice" : number(count) + " times";
    }

    /** "a, b and c"; a long list ends with how many more there are. */
    public static String list(Collection<String> items) {
        List<String> shown = new ArrayList<>(items.stream()
                .limit(items.size() > MOST_NAMED + 1 ? MOST_NAMED : items.size())
                .toList());
        if (shown.size() < items.size()) {
            shown.add(number(items.size() - shown.size()) + " more");
        }
        int last = shown.size() - 1;
        return last < 1
                ? String.join("", shown)
                : String.join(", ", shown.subList(0, last)) + " and " + shown.get(last);
    }

    public static String duration(Duration duration) {
        long seconds = duration.toSeconds();
        if (seconds < 120) {
            return seconds < 10 && duration.toMillis() / 100 != 10
                    ? decimal(Math.floor(duration.toMillis() / 100.0) / 10) + " seconds"
                    : count(seconds, "second");
        }
        if (seconds < 2 * 3600) {
            return count(duration.toMinutes(), "minute");
        }
        return duration.toHours() < 48
                ? count(duration.toHours(), "hour")
                : count((duration.toHours() + 12) / 24, "day");
    }

    /** What like names or like sentences have in common. */
    public static String withoutNumbers(String text) {
        return NUMBERS.matcher(text).replaceAll("");
    }

    /** Starts a sentence with a capital, unless it starts with a name, whose spelling must stand. */
    public static String opening(String text) {
        boolean plain = PLAIN_OPENINGS.contains(text.substring(0, text.indexOf(' ') + 1));
        return plain ? Character.toUpperCase(text.charAt(0)) + text.substring(1) : text;
    }

    /** An explanation is a guess until its check was run, and is worded so. */
    public static String possibly(String explanation) {
        return "Possible cause: " + explanation;
    }
}
