package org.ibtriage.report.picture;

import java.util.List;

/** The few things that a picture is made of. */
public sealed interface Shape {
    record Point(double x, double y) {
        /** To a tenth, as SVG lists it. */
        @Override
        public String toString() {
            return toATenth(x) + "," + toATenth(y);
        }

        private static String toATenth(double coordinate) {
            long tenths = Math.abs(Math.round(coordinate * 10));
            return (coordinate < 0 ? "-" : "") + tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
        }
    }

    /** The dash is the length of the dashes, or 0 for a solid line. */
    record Pen(Ink ink, double width, int dash) {
        static final Pen NONE = new Pen(Ink.NONE, 0, 0);

        static Pen solid(Ink ink, double width) {
            return new Pen(ink, width, 0);
        }
    }

    enum Anchor {
        START,
        MIDDLE,
        END
    }

    record Font(int size, boolean bold, Ink ink) {}

    /** A line through the points, or a polygon if it is closed. */
    record Outline(List<Point> points, boolean closed, Pen pen, Ink fill) implements Shape {}

    /** One line of text; y is its baseline. */
    record Label(double x, double y, String text, Anchor anchor, Font font) implements Shape {}
}
