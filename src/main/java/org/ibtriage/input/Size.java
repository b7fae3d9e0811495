package org.ibtriage.input;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers of bytes as people write them: 500G, 1.5 TB, 4096. Each unit is 1,024 of the one before. */
public final class Size {
    private static final String UNITS = "KMGT";
    private static final Pattern TYPED = Pattern.compile("(\\d{1,18}(?:\\.\\d{1,9})?) ?(?:([KMGT])I?)?B?");

    private Size() {}

    /**
     * Reads a size such as 4096 or 64M.
     *
     * @throws NumberFormatException if the text is no size
     */
    public static long parse(String text) {
        Matcher size = TYPED.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!size.matches()) {
            throw new NumberFormatException(text);
        }
        int power = size.group(2) == null ? 0 : UNITS.indexOf(size.group(2)) + 1;
        return new BigDecimal(size.group(1))
                .multiply(unit(power))
                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                .longValue();
    }

    public static String format(long bytes) {
        int power = 0;
        while (power < UNITS.length() && bytes >> (10 * (power + 1)) > 0) {
            power++;
        }
        BigDecimal amount = BigDecimal.valueOf(bytes).divide(unit(power), power < 3 ? 0 : 1, RoundingMode.HALF_UP);
        return amount.stripTrailingZeros().toPlainString()
                + (power == 0 ? " bytes" : " " + UNITS.charAt(power - 1) + "B");
    }

    private static BigDecimal unit(int power) {
        return BigDecimal.valueOf(1L << (10 * power));
    }
}
