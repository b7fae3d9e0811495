package org.ibtriage.parse.tool;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers recent readings of the few phrases that a large fabric's output repeats in every row. */
public final class Memo<V> {
    private static final int SLOTS = 256;

    private record Entry<V>(String text, V value) {}

    private final Function<String, V> reader;

    // Entries are immutable, so threads may race on the slots.
    @SuppressWarnings("unchecked")
    private final @Nullable Entry<V>[] entries = (Entry<V>[]) new Entry<?>[SLOTS];

    public Memo(Function<String, V> reader) {
        this.reader = reader;
    }

    public V read(String text) {
        int slot = text.hashCode() & (SLOTS - 1);
        Entry<V> entry = entries[slot];
        if (entry == null || !entry.text.equals(text)) {
            entry = new Entry<>(text, reader.apply(text));
            entries[slot] = entry;
        }
        return entry.value;
    }
}
