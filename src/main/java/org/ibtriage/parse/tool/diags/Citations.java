package org.ibtriage.parse.tool.diags;

import java.util.Comparator;
import java.util.List;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.tool.Memo;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Citation.ContextLine;
import org.jspecify.annotations.Nullable;

/** Quotes a line together with the lines that give it meaning. */
final class Citations {
    private static final Memo<ContextLine, List<ContextLine>> HEADINGS = new Memo<>(List::of);

    private Citations() {}

    static Citation under(@Nullable Line heading, Line row) {
        return heading == null || heading.equals(row)
                ? row.citation()
                : row.citation()
                        .withContext(HEADINGS.read(new ContextLine(
                                heading.citation().line(), heading.citation().text())));
    }

    static Citation among(List<Line> context, Line line) {
        return line.citation()
                .withContext(context.stream()
                        .filter(other -> !other.equals(line))
                        .map(other -> new ContextLine(
                                other.citation().line(), other.citation().text()))
                        .sorted(Comparator.comparingLong(ContextLine::line))
                        .toList());
    }
}
