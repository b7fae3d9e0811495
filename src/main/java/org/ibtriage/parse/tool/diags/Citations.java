package org.ibtriage.parse.tool.diags;

import java.util.Comparator;
import java.util.List;
import org.ibtriage.parse.text.Line;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Citation.ContextLine;
import org.jspecify.annotations.Nullable;

/** Quotes a line together with the lines that give it meaning. */
final class Citations {
    private Citations() {}

    static Citation under(@Nullable Line heading, Line row) {
        if (heading == null || heading.equals(row)) {
            return row.citation();
        }
        return row.citation().withContext(List.of(new ContextLine(heading.citation().line(), heading.citation().text())));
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
