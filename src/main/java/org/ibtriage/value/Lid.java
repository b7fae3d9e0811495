package org.ibtriage.value;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A port's address within one subnet. The subnet manager hands it out, so it can move. */
public record Lid(int value) {
    private static final int FIRST_MULTICAST = 0xC000;
    /** A large fabric names each LID a hundred times. */
    private static final @Nullable Lid[] SHARED = new Lid[FIRST_MULTICAST];

    /** Empty for 0, 65535 and the multicast range, which name no single port. */
    public static Optional<Lid> of(long value) {
        return value > 0 && value < FIRST_MULTICAST ? Optional.of(shared((int) value)) : Optional.empty();
    }

    private static Lid shared(int value) {
        Lid lid = SHARED[value];
        if (lid == null) {
            lid = new Lid(value);
            SHARED[value] = lid;
        }
        return lid;
    }

    @Override
    public String toString() {
        return Integer.toString(value);
    }
}
