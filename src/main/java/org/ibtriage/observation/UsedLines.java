package org.ibtriage.observation;

import java.util.BitSet;

/**
 * The numbers of the lines of one file from which anything was drawn. The sets are never changed.
 *
 * @param toolOutput lines that a tool's parser took
 * @param headings prompts, dates and the headings of clush, head and tail, which say whose output follows
 * @param messages lines that belong to a signature's message, and those that count its repeats
 * @param hasExport whether some lines are the rows of an export, which hold more than their messages
 */
public record UsedLines(BitSet toolOutput, BitSet headings, BitSet messages, boolean hasExport) {
    public static final UsedLines NONE = new UsedLines(new BitSet(), new BitSet(), new BitSet(), false);

    public boolean contains(long line) {
        return line < Integer.MAX_VALUE
                && (toolOutput.get((int) line) || headings.get((int) line) || messages.get((int) line));
    }

    /** Adds the lines from one number to another to a set that is still being filled. */
    public static void mark(BitSet lines, long first, long last) {
        if (last < Integer.MAX_VALUE) {
            lines.set((int) first, (int) last + 1);
        }
    }
}
