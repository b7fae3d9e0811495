package org.ibtriage.parse.read;

import java.util.BitSet;
import java.util.regex.Pattern;
import org.ibtriage.parse.log.LogScanner;

/**
 * The cheap test for lost and added line breaks in a log, by the widths and the openings of a block's lines.
 *
 * @param lines those that may be a piece of a line, or several lines in one
 * @param looksWrapped whether the log as a whole was wrapped: most of its widest lines go on, and in many ways; or
 *     whether it has lost its line ends
 */
record DamagedLines(BitSet lines, boolean looksWrapped) {
    private static final int NARROWEST_MARGIN = 48;
    private static final int WIDEST_MAIL = 136;
    private static final int WIDEST_WINDOW = 320;
    private static final int NEIGHBOURS = 8;
    private static final int KINDS_OF_CONTINUATION = 4;
    private static final int SHORTEST_FLATTENED = 400;
    private static final int STAMPS_IN_FLATTENED = 3;
    private static final Pattern STAMP = Pattern.compile("\\d(?::\\d++:\\d|\\.\\d{6}])");

    static DamagedLines in(Block block) {
        BitSet damaged = new BitSet();
        int widest = block.widest();
        boolean flattened = false;
        for (int line = 0; widest >= SHORTEST_FLATTENED && line < block.count(); line++) {
            boolean endless = block.width(line) > LogScanner.LONGEST_LINE;
            boolean several = isFlattened(block, line);
            damaged.set(line, endless || several);
            flattened |= endless && several;
        }
        BitSet wrapped = new BitSet();
        int wholeAtMargin = 0;
        for (int line = 0; line + 1 < block.count(); line++) {
            if (!block.isStamped(line + 1) && goesOn(block, line, widest)) {
                wrapped.set(line);
                damaged.set(line, line + 2);
            } else if (block.width(line) == widest && block.isStamped(line)) {
                wholeAtMargin++;
            }
        }
        boolean looksWrapped = wrapped.cardinality() > wholeAtMargin
                && widest <= WIDEST_WINDOW
                && wrapped.stream()
                                .map(line -> block.shape(line + 1))
                                .distinct()
                                .count()
                        >= KINDS_OF_CONTINUATION
                && wrapped.cardinality() * 10 > block.count();
        return new DamagedLines(damaged, looksWrapped || flattened);
    }

    private static boolean isFlattened(Block block, int line) {
        return block.width(line) >= SHORTEST_FLATTENED
                && block.isAnchored(line)
                && STAMP.matcher(block.text(line))
                                .results()
                                .limit(STAMPS_IN_FLATTENED)
                                .count()
                        == STAMPS_IN_FLATTENED;
    }

    /** Whether a log line reaches a margin, and so goes on in the next, which has no stamp. */
    private static boolean goesOn(Block block, int line, int widest) {
        if (block.shape(line + 1) == block.shape(line)
                || block.width(line + 1) == 0
                || !(block.isStamped(line) || block.isAnchored(line) || block.isAnchored(line + 1))) {
            return false;
        }
        int width = block.width(line);
        if (width == widest && width >= NARROWEST_MARGIN && width <= WIDEST_WINDOW) {
            return true;
        }
        int margin = widestNear(block, line);
        return margin >= NARROWEST_MARGIN
                && margin <= WIDEST_MAIL
                && width + 2 + block.text(line + 1).split(" ", 2)[0].length() > margin;
    }

    private static int widestNear(Block block, int line) {
        int widest = 0;
        for (int near = Math.max(0, line - NEIGHBOURS); near < Math.min(block.count(), line + NEIGHBOURS); near++) {
            widest = Math.max(widest, block.width(near));
        }
        return widest;
    }
}
