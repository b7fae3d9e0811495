package org.ibtriage.report.view;

/**
 * How much of a report one medium shows. Whatever is cut says so where it is cut.
 *
 * @param paper true for the PDF, which leaves long lists to the other formats
 * @param illustrated how many diagnoses get pictures
 * @param items in a list of sentences or steps
 * @param quotes in one diagnosis
 * @param rows in a table
 */
public record PageLimits(boolean paper, int diagnoses, int illustrated, int items, int quotes, int rows) {
    public static final PageLimits SCREEN = new PageLimits(false, 50, 10, 40, 60, 1_000);
    public static final PageLimits PAPER = new PageLimits(true, 5, 3, 12, 10, 12);

    /** For a harmless thing, which gets a fraction of a problem's room. */
    PageLimits minor() {
        return new PageLimits(paper, diagnoses, 0, Math.max(1, items / 4), Math.max(1, quotes / 10), rows);
    }

    PageLimits halved() {
        return new PageLimits(paper, half(diagnoses), half(illustrated), half(items), half(quotes), half(rows));
    }

    private static int half(int limit) {
        return (limit + 1) / 2;
    }
}
