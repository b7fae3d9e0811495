package org.ibtriage.value;

import java.util.HexFormat;
import java.util.Optional;

/** The 64-bit hardware identity of a node or a port. */
public record Guid(long value) implements Comparable<Guid> {
    /** Reads hex with or without 0x, colons or leading zeros. Zero means "not set", so it is no GUID. */
    public static Optional<Guid> parse(String text) {
        String digits = text.strip().replace(":", "");
        int start = digits.startsWith("0x") || digits.startsWith("0X") ? 2 : 0;
        try {
            long value = Long.parseUnsignedLong(digits, start, digits.length(), 16);
            return value == 0 ? Optional.empty() : Optional.of(new Guid(value));
        } catch (NumberFormatException | IndexOutOfBoundsException notHex) {
            return Optional.empty();
        }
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
