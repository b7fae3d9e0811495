package org.ibtriage.value;

import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The 64-bit hardware identity of a node or a port. */
public record Guid(long value) implements Comparable<Guid> {
    public static final int DIGITS = 16;
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    /** Reads hex with or without 0x, colons or leading zeros. Zero means "not set", so it is no GUID. */
    public static Optional<Guid> parse(String text) {
        String digits = text.strip().replace(":", "");
        int start = digits.startsWith("0x") || digits.startsWith("0X") ? 2 : 0;
        try {
            long value = digits.length() - start <= DIGITS
                    ? HexFormat.fromHexDigitsToLong(digits, start, digits.length())
                    : Long.parseUnsignedLong(digits, start, digits.length(), 16);
            return value == 0 ? Optional.empty() : Optional.of(new Guid(value));
        } catch (NumberFormatException notHex) {
            return Optional.empty();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Guid guid && value == guid.value;
    }

    /** A vendor's GUIDs step by a power of two, and would crowd a few buckets. */
    @Override
    public int hashCode() {
        return (int) ((value * MIXER) >>> Integer.SIZE);
    }

    @Override
    public int compareTo(Guid other) {
        return Long.compareUnsigned(value, other.value);
    }

    @Override
    public String toString() {
        return "0x" + HexFormat.of().toHexDigits(value);
    }
}
