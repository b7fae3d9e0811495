package org.ibtriage.report.view;

/**
 * What the HTML's search knows, as {@code templates/html/index.js} reads it.
 *
 * @param texts all that comes from the input. It is not packed, so that {@code reveal} and grep find its names
 * @param tables numbers and references to the texts, deflated and in hex, behind the 16 digits that it uses
 * @param bytes its size in the page
 */
public record SearchIndex(Templates.Verbatim texts, Templates.Verbatim tables, int bytes) {
    static final SearchIndex EMPTY = new SearchIndex(new Templates.Verbatim(""), new Templates.Verbatim(""), 0);
}
