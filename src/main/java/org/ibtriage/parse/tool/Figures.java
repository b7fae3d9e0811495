package org.ibtriage.parse.tool;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.value.Lid;

/** Numbers as tools print them. Their many words for "no value" (N/A, -1, all ones) give nothing. */
public final class Figures {
    /** Copper and unused lanes read this much light, or less. */
    public static final double DARK_DBM = -40;

    private static final Pattern DECIMAL = Pattern.compile(" *(-?\\d{1,15}(?:\\.\\d{1,15})?(?:[eE][-+]?\\d{1,3})?)");
    /** Firmware reports "no errors" as the smallest rate that it can write, 15E-255. */
    private static final double NO_ERRORS_BELOW = 1e-100;

    private Figures() {}

    /** A count in decimal, or in hex after 0x. */
    public static Optional<Long> count(String text) {
        String digits = text.strip();
        if (digits.isEmpty() || !Character.isDigit(digits.charAt(0))) {
            return Optional.empty();
        }
        try {
            long value = digits.regionMatches(true, 0, "0x", 0, 2)
                    ? Long.parseUnsignedLong(digits.substring(2), 16)
                    : Long.parseUnsignedLong(digits);
            return value < 0 ? Optional.empty() : Optional.of(value);
        } catch (NumberFormatException notACount) {
            return Optional.empty();
        }
    }

    /** A count that fits one byte: a port number, a priority, a code. */
    public static Optional<Integer> small(String text) {
        return count(text).filter(value -> value <= 255).map(Long::intValue);
    }

    public static Optional<Lid> lid(String text) {
        return count(text).flatMap(Lid::of);
    }

    /** The number with which the text begins: 42 for "42C". */
    public static Optional<Double> leading(String text) {
        Matcher number = DECIMAL.matcher(text);
        return number.lookingAt() ? Optional.of(Double.valueOf(number.group(1))) : Optional.empty();
    }

    public static Optional<Double> bitErrorRate(String text) {
        return leading(text).filter(rate -> rate >= 0 && rate <= 1).map(rate -> rate < NO_ERRORS_BELOW ? 0.0 : rate);
    }
}
