package org.ibtriage.input;

import java.util.HashMap;
import java.util.Map;

/** The value of each {@link Limit} in one run. */
public final class Limits {
    public static final Limits DEFAULT = new Limits(Map.of());

    private static final int PARSED_OF_A_LINE = 1 << 20;

    private final Map<Limit, Long> changed;

    private Limits(Map<Limit, Long> changed) {
        this.changed = changed;
    }

    public Limits with(Limit limit, long value) {
        Map<Limit, Long> more = new HashMap<>(changed);
        more.put(limit, value);
        return new Limits(more);
    }

    public long of(Limit limit) {
        return changed.getOrDefault(limit, limit.byDefault());
    }

    /** How many characters of a line a parser is given. A longer line within the limit is cut there. */
    public int lineLength() {
        return (int) Math.min(of(Limit.LINE_LENGTH), PARSED_OF_A_LINE);
    }

    /**
     * Lets an amount within the limit pass.
     *
     * @throws InputException if the amount is past the limit
     */
    public void require(Limit limit, long amount, String file) {
        if (amount > of(limit)) {
            throw refusal(limit, file);
        }
    }

    InputException refusal(Limit limit, String file) {
        return limit.refusal(file, of(limit));
    }
}
