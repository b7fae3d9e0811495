package org.ibtriage.parse.tool;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers recent readings of what a large fabric's output repeats in every row, so that rows share work and memory. */
public final class Memo<K, V> {
    private static final int SLOT_BITS = 13;

    private record Entry<K, V>(K key, V value) {}

    private final Function<K, V> reader;

    // Entries are immutable, so threads may race on the slots.
    @SuppressWarnings("unchecked")
    private final @Nullable Entry<K, V>[] entries = (Entry<K, V>[]) new Entry<?, ?>[1 << SLOT_BITS];

    public Memo(Function<K, V> reader) {
        this.reader = reader;
    }

    public V read(K key) {
        int slot = (key.hashCode() * 0x9E3779B1) >>> (Integer.SIZE - SLOT_BITS);
        Entry<K, V> entry = entries[slot];
        if (entry == null || !entry.key.equals(key)) {
            entry = new Entry<>(key, reader.apply(key));
            entries[slot] = entry;
        }
        return entry.value;
    }
}
