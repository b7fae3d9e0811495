package org.ibtriage.parse.tool.diags;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.ibtriage.parse.tool.Memo;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Lid;
import org.jspecify.annotations.Nullable;

/** Turns printed values into typed ones. What is absent or unreadable becomes null. */
final class Values {
    private static final Pattern BLANKS = Pattern.compile(" {2,}");
    private static final int LONGEST_HEX = 17;
    private static final int LONGEST_DECIMAL = 18;
    private static final BigInteger LARGEST_COUNT = BigInteger.valueOf(Long.MAX_VALUE);
    /** A large fabric names each switch a hundred times. */
    private static final Memo<Guid, Guid> GUIDS = new Memo<>(guid -> guid);

    private static final Memo<String, String> WORDS =
            new Memo<>(text -> (text.contains("  ") ? BLANKS.matcher(text).replaceAll(" ") : text).strip());

    private Values() {}

    static @Nullable Guid guid(@Nullable String text) {
        return text == null ? null : Guid.parse(text).map(GUIDS::read).orElse(null);
    }

    static @Nullable Lid lid(@Nullable String text) {
        Long number = number(text);
        return number == null ? null : Lid.of(number).orElse(null);
    }

    /** Decimal, or hexadecimal after 0x. */
    static @Nullable Long number(@Nullable String text) {
        if (text == null) {
            return null;
        }
        boolean hex = text.startsWith("0x") || text.startsWith("0X");
        int start = hex ? 2 : 0;
        if (text.length() == start || text.length() > (hex ? LONGEST_HEX : LONGEST_DECIMAL)) {
            return null;
        }
        for (int i = start; i < text.length(); i++) {
            char digit = text.charAt(i);
            if (hex ? !HexFormat.isHexDigit(digit) : digit < '0' || digit > '9') {
                return null;
            }
        }
        return Long.parseLong(text, start, text.length(), hex ? 16 : 10);
    }

    static @Nullable Integer integer(@Nullable String text) {
        Long number = number(text);
        return number == null || number > Integer.MAX_VALUE ? null : number.intValue();
    }

    /** Digits with an optional minus: old tools printed the upper half of a 32-bit counter as negative. */
    static long count(String digits) {
        if (digits.length() <= LONGEST_DECIMAL && digits.charAt(0) != '-') {
            return Long.parseLong(digits);
        }
        BigInteger count = new BigInteger(digits);
        return count.signum() < 0
                ? Integer.toUnsignedLong(count.intValue())
                : count.min(LARGEST_COUNT).longValue();
    }

    /** A description or name, with its padding removed. */
    static @Nullable String words(@Nullable String text) {
        if (text == null || text.isBlank()) {
            return null;
        }
        return WORDS.read(text);
    }
}
