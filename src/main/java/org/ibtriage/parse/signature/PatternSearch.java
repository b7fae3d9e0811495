package org.ibtriage.parse.signature;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds what {@link Matcher#find} finds, several times faster. Trying a pattern at every offset is most of the cost of
 * an error storm, so a pattern in heavy use remembers the three characters around offsets at which it cannot start.
 */
public final class PatternSearch {
    private static final int HEAVY_USE = 200;

    /** A text counts as one more use for so many characters. */
    private static final int ONE_LINE = 200;

    /** From this length on, the fixed text is looked for first. */
    private static final int LONG_TEXT = 2000;

    private static final int TABLE_BITS = 13;

    private final Pattern pattern;
    /** Three characters do not show what a look behind needs. */
    private final boolean looksBack;

    @SuppressWarnings("ThreadLocalUsage") // Signatures live as long as the process.
    private final ThreadLocal<Matcher> reused = ThreadLocal.withInitial(() -> matcher(""));

    // Threads may race on these: at worst one of them works out a verdict again.
    private int uses;
    private int @Nullable [] verdicts;
    private volatile @Nullable FixedText fixedText;

    public PatternSearch(Pattern pattern) {
        this.pattern = pattern;
        this.looksBack = pattern.pattern().contains("(?<=");
    }

    /** The first match at or after the offset. It holds until this thread searches here again. */
    @Nullable
    public Matcher find(String text, int from) {
        if (from == 0 && text.length() >= LONG_TEXT && !fixedText().standsIn(text)) {
            return null;
        }
        int[] known = verdicts;
        if (known == null) {
            Matcher matcher = matcher(text);
            uses += 1 + text.length() / ONE_LINE;
            if (!looksBack && uses >= HEAVY_USE) {
                verdicts = new int[1 << TABLE_BITS];
            }
            return matcher.find(from) ? matcher : null;
        }
        Matcher matcher = reused.get().reset(text);
        int length = text.length();
        for (int at = nextStart(text, from, known); at <= length; at = nextStart(text, at + 1, known)) {
            if (matcher.region(at, length).lookingAt()) {
                return matcher;
            }
        }
        return null;
    }

    private FixedText fixedText() {
        FixedText known = fixedText;
        if (known == null) {
            known = FixedText.of(pattern);
            fixedText = known;
        }
        return known;
    }

    /** The first offset from here on at which the pattern may start. */
    private int nextStart(String text, int from, int[] known) {
        int last = text.length() - 1;
        if (from == 0 || from >= last) {
            return from;
        }
        char before = text.charAt(from - 1);
        char first = text.charAt(from);
        for (int at = from; at < last; at++) {
            char second = text.charAt(at + 1);
            if ((before | first | second) > 0x7f
                    ? !Character.isLowSurrogate(first)
                    : mayStart(before, first, second, known)) {
                return at;
            }
            before = first;
            first = second;
        }
        return last;
    }

    private boolean mayStart(char before, char first, char second, int[] known) {
        // The lowest bit holds the verdict, and the next tells an entry from an empty slot.
        int key = before << 16 | first << 9 | second << 2 | 2;
        int slot = (key * 0x9E3779B1) >>> (Integer.SIZE - TABLE_BITS);
        // Two keys that share a slot would keep ousting each other, so the second takes the one beside it.
        if (known[slot] != 0 && (known[slot] & ~1) != key) {
            slot ^= 1;
        }
        int entry = known[slot];
        if ((entry & ~1) != key) {
            Matcher trial =
                    matcher(new String(new char[] {before, first, second})).region(1, 3);
            entry = key | (trial.lookingAt() || trial.hitEnd() ? 1 : 0);
            known[slot] = entry;
        }
        return (entry & 1) != 0;
    }

    private Matcher matcher(String text) {
        return pattern.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
    }
}
