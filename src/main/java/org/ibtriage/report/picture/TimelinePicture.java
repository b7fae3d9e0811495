package org.ibtriage.report.picture;

import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ibtriage.report.model.TimelineEntry;
import org.ibtriage.report.model.TimelineEntry.Lane;
import org.ibtriage.report.picture.Shape.Anchor;
import org.ibtriage.report.picture.Shape.Font;
import org.ibtriage.report.picture.Shape.Pen;
import org.ibtriage.report.spelling.Numbers;
import org.ibtriage.report.spelling.Times;

/** Four lanes against time, with a row for each job, host or link. An uncertain time is a bar. */
public final class TimelinePicture {
    private static final int ROWS_PER_LANE = 4;
    private static final int PITCH = 17;
    private static final int SUBJECTS = 68;
    private static final int LEFT = 200;
    private static final int RIGHT = Picture.WIDTH - 8;
    private static final int TOP = 16;
    /** Marks closer than this would only cover each other. */
    private static final int GRAIN = 4;

    private static final int MOST_MARKS = 2 * (RIGHT - LEFT) / GRAIN;
    private static final int SHORTEST_TEXT = 50;

    private record Row(String subject, List<TimelineEntry> entries) {}

    private final Canvas canvas = new Canvas();
    private final TimeAxis axis;
    private final Predicate<TimelineEntry> stressed;

    private TimelinePicture(TimeAxis axis, Predicate<TimelineEntry> stressed) {
        this.axis = axis;
        this.stressed = stressed;
    }

    /** The time of one diagnosis, with whatever else happened then. Empty if it has no dated event. */
    public static Optional<Picture> around(String id, int diagnosis, List<TimelineEntry> timeline, Times times) {
        Predicate<TimelineEntry> own = entry -> entry.diagnosis() != null && entry.diagnosis() == diagnosis;
        List<TimelineEntry> focus = timeline.stream().filter(own).toList();
        return focus.isEmpty()
                ? Optional.empty()
                : new TimelinePicture(TimeAxis.around(focus), own).draw(id, "this diagnosis", timeline, times);
    }

    public static Optional<Picture> whole(String id, List<TimelineEntry> timeline, Times times) {
        return timeline.isEmpty()
                ? Optional.empty()
                : new TimelinePicture(TimeAxis.around(timeline), entry -> entry.diagnosis() != null)
                        .draw(id, "a diagnosis", timeline, times);
    }

    private static String name(Lane lane) {
        return switch (lane) {
            case JOBS -> "Jobs";
            case HOSTS -> "Hosts";
            case LINKS -> "Links";
            case SUBNET_MANAGER -> "Subnet manager";
        };
    }

    /** Empty if there is just one event, of which a picture shows nothing that its sentence does not. */
    private Optional<Picture> draw(String id, String owner, List<TimelineEntry> timeline, Times times) {
        List<TimelineEntry> shown = timeline.stream()
                .filter(axis::shows)
                .sorted(Comparator.comparing(TimelineEntry::from))
                .toList();
        if (shown.size() < 2) {
            return Optional.empty();
        }
        List<TimeAxis.Tick> ticks = axis.ticks(times);
        double y = TOP;
        for (Lane lane : Lane.values()) {
            y = drawLane(lane, rows(shown, lane), ticks, y);
        }
        canvas.line(Canvas.HAIRLINE, 0, y, Picture.WIDTH, y);
        for (TimeAxis.Tick tick : ticks) {
            double x = Math.min(x(tick.second()), Picture.WIDTH - Canvas.width(tick.label(), Canvas.SMALL) / 2);
            canvas.words(x, TOP - 6, tick.label(), Anchor.MIDDLE, Canvas.SMALL, 80);
        }
        boolean year = shown.stream().allMatch(TimelineEntry::yearKnown);
        String first = times.date(Instant.ofEpochSecond(axis.start()), year);
        String last = times.date(Instant.ofEpochSecond(axis.end()), year);
        String caption = (first.equals(last) ? first : first + " to " + last) + ", " + times.zoneName()
                + ". A diamond is a known time; a bar is a range within which it happened. Filled marks belong to "
                + owner + ". An empty lane may only mean that its logs were not supplied.";
        return Optional.of(canvas.finish(id, "Timeline", caption, y + 2));
    }

    private List<Row> rows(List<TimelineEntry> shown, Lane lane) {
        Map<String, List<TimelineEntry>> bySubject = new LinkedHashMap<>();
        Set<String> stressedSubjects = new HashSet<>();
        for (TimelineEntry entry : shown) {
            if (entry.lane() == lane) {
                bySubject
                        .computeIfAbsent(entry.subject(), key -> new ArrayList<>())
                        .add(entry);
                if (stressed.test(entry)) {
                    stressedSubjects.add(entry.subject());
                }
            }
        }
        List<Row> rows = new ArrayList<>();
        bySubject.forEach((subject, entries) -> rows.add(new Row(subject, entries)));
        rows.sort(Comparator.comparing(row -> !stressedSubjects.contains(row.subject)));
        if (rows.size() > ROWS_PER_LANE) {
            List<Row> rest = rows.subList(ROWS_PER_LANE - 1, rows.size());
            Set<String> others = rest.stream().map(Row::subject).collect(Collectors.toSet());
            Row folded = new Row(Numbers.count(rest.size(), "other"), new ArrayList<>());
            for (TimelineEntry entry : shown) {
                if (entry.lane() == lane && others.contains(entry.subject())) {
                    folded.entries.add(entry);
                }
            }
            rest.clear();
            rows.add(folded);
        }
        return rows;
    }

    private double drawLane(Lane lane, List<Row> rows, List<TimeAxis.Tick> ticks, double top) {
        List<String> words = List.of(name(lane).split(" ", -1));
        double bottom = top + Math.max(Math.max(rows.size(), 1) * PITCH, words.size() * 12) + 6;
        canvas.line(Canvas.HAIRLINE, 0, top, Picture.WIDTH, top);
        for (TimeAxis.Tick tick : ticks) {
            canvas.line(Pen.solid(Ink.WASH, 1), x(tick.second()), top + 1, x(tick.second()), bottom);
            canvas.line(Canvas.HAIRLINE, x(tick.second()), top - 3, x(tick.second()), top);
        }
        for (int i = 0; i < words.size(); i++) {
            canvas.words(0, top + 15 + i * 11, words.get(i), Anchor.START, Canvas.STRONG, SUBJECTS);
        }
        if (rows.isEmpty()) {
            canvas.words(SUBJECTS, top + 15, "nothing recorded", Anchor.START, Canvas.SMALL, LEFT - SUBJECTS);
        }
        for (int i = 0; i < rows.size(); i++) {
            drawRow(rows.get(i), top + 11.5 + i * PITCH);
        }
        return bottom;
    }

    private void drawRow(Row row, double y) {
        canvas.name(SUBJECTS, y + 3.5, row.subject, Anchor.START, new Font(9, false, Ink.TEXT), LEFT - SUBJECTS - 8);
        List<TimelineEntry> marks = distinguishable(row.entries);
        marks.stream()
                .sorted(Comparator.comparing((TimelineEntry entry) -> !isRange(entry))
                        .thenComparing(stressed::test))
                .forEach(entry -> drawMark(entry, y));
        drawTexts(
                marks.stream().sorted(Comparator.comparing(TimelineEntry::from)).toList(), y);
    }

    /** The stressed ones choose their places first. */
    private List<TimelineEntry> distinguishable(List<TimelineEntry> entries) {
        BitSet taken = new BitSet();
        List<TimelineEntry> marks = new ArrayList<>();
        for (boolean own : List.of(true, false)) {
            for (int i = 0; i < entries.size() && marks.size() < MOST_MARKS; i++) {
                TimelineEntry entry = entries.get(i);
                if (stressed.test(entry) == own) {
                    int place = (int) (Math.round(from(entry) / GRAIN) * Picture.WIDTH + Math.round(to(entry) / GRAIN));
                    if (!taken.get(place)) {
                        taken.set(place);
                        marks.add(entry);
                    }
                }
            }
        }
        return marks;
    }

    private void drawMark(TimelineEntry entry, double y) {
        boolean own = stressed.test(entry);
        Pen pen = Pen.solid(own ? Ink.SUSPECT : Ink.MUTED, 1);
        double from = from(entry);
        double to = to(entry);
        if (!isRange(entry)) {
            canvas.diamond(
                    (from + to) / 2, y, 4.2, own ? Pen.solid(Ink.PAPER, 0.6) : pen, own ? Ink.SUSPECT : Ink.PAPER);
            return;
        }
        canvas.box(from, y - 1.5, to - from, 3, pen, own ? Ink.SUSPECT : Ink.PAPER);
        // An arrowhead in place of the end stroke says that the range runs on past the edge.
        canvas.line(
                pen,
                from + (from <= LEFT ? 5 : 0),
                y - 5,
                from - (from <= LEFT ? 3 : 0),
                y,
                from + (from <= LEFT ? 5 : 0),
                y + 5);
        canvas.line(
                pen,
                to - (to >= RIGHT ? 5 : 0),
                y - 5,
                to + (to >= RIGHT ? 3 : 0),
                y,
                to - (to >= RIGHT ? 5 : 0),
                y + 5);
    }

    /** Words go where no mark is: after a mark, or before it if there is more room there. */
    private void drawTexts(List<TimelineEntry> marks, double y) {
        double used = LEFT - 8;
        double marked = used;
        String previous = "";
        for (int i = 0; i < marks.size(); i++) {
            TimelineEntry entry = marks.get(i);
            double before = from(entry) - used - 16;
            marked = Math.max(marked, to(entry));
            used = marked;
            double after = (i + 1 < marks.size() ? from(marks.get(i + 1)) - 8 : Picture.WIDTH) - marked - 8;
            after = marked > to(entry) + GRAIN * 4 ? 0 : after;
            double needed = Canvas.width(entry.text(), Canvas.SMALL);
            if (entry.text().equals(previous) || Math.max(before, after) < Math.min(needed, SHORTEST_TEXT)) {
                continue;
            }
            previous = entry.text();
            if (after >= needed || after >= before) {
                canvas.words(marked + 8, y + 3, entry.text(), Anchor.START, Canvas.SMALL, after);
                used = marked + 8 + Math.min(needed, after);
            } else {
                canvas.words(from(entry) - 8, y + 3, entry.text(), Anchor.END, Canvas.SMALL, before);
            }
        }
    }

    private boolean isRange(TimelineEntry entry) {
        return to(entry) - from(entry) > GRAIN
                && entry.to().getEpochSecond() - entry.from().getEpochSecond() > 1;
    }

    private double from(TimelineEntry entry) {
        return x(entry.from().getEpochSecond());
    }

    private double to(TimelineEntry entry) {
        return x(entry.to().getEpochSecond());
    }

    private double x(long second) {
        return LEFT + (RIGHT - LEFT) * axis.share(second);
    }
}
