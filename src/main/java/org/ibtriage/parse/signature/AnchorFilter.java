package org.ibtriage.parse.signature;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds which of many literals stand in a run of bytes. Four bytes at every third offset are hashed into a table of
 * bits that holds three 4-grams of each literal, one for each phase of that step, so one is met wherever it starts.
 */
public final class AnchorFilter {
    static final int SHORTEST_ANCHOR = 5;

    private static final VarHandle FOUR_BYTES =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int STEP = 3;
    /** A 4-gram that a sample holds more often is worth replacing by 256 others. */
    private static final int COMMON = 20;

    private static final int SIEVE_BITS = 15;
    private static final int SAMPLE_BITS = 17;
    private static final int CHAIN_BITS = 14;
    private static final int LONGEST_SAMPLE = 128 * 1024;
    /** Characters of ordinary logs, the most frequent first. */
    private static final String FREQUENT = " e0:so1tr2ni3adc4l5.m6u789pfg=hb[]/-yvkw";

    private static final int[] RARITY = IntStream.range(0, 256)
            .map(c -> FREQUENT.indexOf(c) < 0 ? FREQUENT.length() : FREQUENT.indexOf(c))
            .toArray();

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never leaves this class.
    private record Gram(
            int bytes,
            byte[] anchor,
            int offset,
            int owner,
            @Nullable Gram next) {}

    private final List<List<String>> anchors;
    private final BitSet routine;
    private final int[] sieveOfAll = new int[1 << SIEVE_BITS];
    private final int[] sieveOfEvents = new int[1 << SIEVE_BITS];
    private final @Nullable Gram[] grams = new Gram[1 << CHAIN_BITS];

    /**
     * @param anchors for each owner, its literals
     * @param routine the owners that {@link #first} passes over
     */
    public AnchorFilter(List<List<String>> anchors, BitSet routine) {
        this(anchors, routine, gram -> 0);
    }

    private AnchorFilter(List<List<String>> anchors, BitSet routine, IntUnaryOperator frequency) {
        this.routine = routine;
        this.anchors = anchors;
        for (int owner = 0; owner < anchors.size(); owner++) {
            for (String text : anchors.get(owner)) {
                add(text.getBytes(UTF_8), owner, frequency);
            }
        }
    }

    private void add(byte[] anchor, int owner, IntUnaryOperator frequency) {
        for (int phase = 0; phase < STEP; phase++) {
            int offset = rarestGram(anchor, phase, frequency);
            if (phase == STEP - 1 && (offset < 0 || isOpeningRarer(anchor, offset, frequency))) {
                openings(anchor).forEach(gram -> add(gram, anchor, -1, owner));
            } else {
                add(gramAt(anchor, offset), anchor, offset, owner);
            }
        }
    }

    /** The 4-grams that begin one byte before the anchor, whatever that byte is. */
    private static IntStream openings(byte[] anchor) {
        int opening = gramAt(anchor, 0) << Byte.SIZE;
        return IntStream.range(0, 256).map(before -> opening | before);
    }

    private static boolean isOpeningRarer(byte[] anchor, int offset, IntUnaryOperator frequency) {
        int inside = frequency.applyAsInt(gramAt(anchor, offset));
        return inside > COMMON && openings(anchor).map(frequency).sum() < inside;
    }

    private void add(int bytes, byte[] anchor, int offset, int owner) {
        int bit = Integer.MIN_VALUE >>> bytes;
        sieveOfAll[hash(bytes, SIEVE_BITS)] |= bit;
        sieveOfEvents[hash(bytes, SIEVE_BITS)] |= routine.get(owner) ? 0 : bit;
        int chain = hash(bytes, CHAIN_BITS);
        grams[chain] = new Gram(bytes, anchor, offset, owner, grams[chain]);
    }

    /** Finds the same, but by the 4-grams that are rarest in this sample, and so with few false alarms in its log. */
    public AnchorFilter tunedTo(byte[] sample) {
        int[] counts = new int[1 << SAMPLE_BITS];
        for (int at = 0; at < Math.min(sample.length, LONGEST_SAMPLE) - 3; at++) {
            counts[hash(gramAt(sample, at), SAMPLE_BITS)]++;
        }
        return new AnchorFilter(anchors, routine, gram -> counts[hash(gram, SAMPLE_BITS)]);
    }

    /** Where the first anchor starts that can give an event, or {@code to} if there is none. */
    public int first(byte[] text, int from, int to) {
        return search(text, from, to, null);
    }

    public BitSet ownersIn(String line) {
        byte[] text = line.getBytes(UTF_8);
        BitSet owners = new BitSet(anchors.size());
        search(text, 0, text.length, owners);
        return owners;
    }

    /** Stops at the first anchor unless there is a set to fill. */
    private int search(byte[] text, int from, int to, @Nullable BitSet owners) {
        int[] sieve = owners == null ? sieveOfEvents : sieveOfAll;
        for (int at = nextSuspect(text, from, to, sieve); at >= 0; at = nextSuspect(text, at + STEP, to, sieve)) {
            int bytes = gramAt(text, at);
            for (Gram gram = grams[hash(bytes, CHAIN_BITS)]; gram != null; gram = gram.next) {
                int start = at - gram.offset;
                int end = start + gram.anchor.length;
                if (gram.bytes == bytes
                        && (owners != null || !routine.get(gram.owner))
                        && start >= from
                        && end <= to
                        && text[start] == gram.anchor[0]
                        && text[end - 1] == gram.anchor[gram.anchor.length - 1]
                        && Arrays.equals(text, start, end, gram.anchor, 0, gram.anchor.length)) {
                    if (owners == null) {
                        return start;
                    }
                    owners.set(gram.owner);
                }
            }
        }
        return to;
    }

    /** The hot loop, kept free of calls. The hash chooses a word of the sieve, and the first byte a bit of it. */
    private static int nextSuspect(byte[] text, int from, int to, int[] sieve) {
        for (int at = from; at < to - 3; at += STEP) {
            int bytes = (int) FOUR_BYTES.get(text, at);
            if (sieve[hash(bytes, SIEVE_BITS) & (sieve.length - 1)] << bytes < 0) {
                return at;
            }
        }
        return -1;
    }

    private static int hash(int bytes, int bits) {
        return (bytes * 0x9E3779B1) >>> (Integer.SIZE - bits);
    }

    private static int gramAt(byte[] text, int at) {
        return (int) FOUR_BYTES.get(text, at);
    }

    /** Of every third offset from this one on, that whose bytes are least likely to stand in other lines; or -1. */
    private static int rarestGram(byte[] anchor, int phase, IntUnaryOperator frequency) {
        int best = -1;
        long bestRarity = Long.MIN_VALUE;
        for (int at = phase; at + Integer.BYTES <= anchor.length; at += STEP) {
            int gram = (anchor[at] & 0xff)
                    | (anchor[at + 1] & 0xff) << 8
                    | (anchor[at + 2] & 0xff) << 16
                    | anchor[at + 3] << 24;
            // The characters only settle ties.
            long rarity = RARITY[gram & 0xff]
                    + RARITY[gram >>> 8 & 0xff]
                    + RARITY[gram >>> 16 & 0xff]
                    + RARITY[gram >>> 24]
                    - frequency.applyAsInt(gram) * 1000L;
            if (rarity > bestRarity) {
                bestRarity = rarity;
                best = at;
            }
        }
        return best;
    }
}
