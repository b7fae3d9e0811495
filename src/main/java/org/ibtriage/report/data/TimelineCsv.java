package org.ibtriage.report.data;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.model.TimelineEntry;
import org.jspecify.annotations.Nullable;

/** timeline.csv: the merged timeline, oldest first. A time shows its year and its offset only if they are known. */
public final class TimelineCsv {
    private static final String UNKNOWN_YEAR = "XXXX";

    private TimelineCsv() {}

    public static void write(Report report, OutputStream out) throws IOException {
        List<CsvColumn<TimelineEntry>> columns = List.of(
                new CsvColumn<>("from", entry -> time(entry.from(), entry.yearKnown(), report.zone())),
                new CsvColumn<>("to", entry -> time(entry.to(), entry.yearKnown(), report.zone())),
                new CsvColumn<>("basis", TimelineEntry::basis),
                new CsvColumn<>("lane", entry -> Ids.of(entry.lane())),
                new CsvColumn<>("subject", TimelineEntry::subject),
                new CsvColumn<>("text", TimelineEntry::text),
                new CsvColumn<>("count", TimelineEntry::count),
                new CsvColumn<>("diagnosis", TimelineEntry::diagnosis),
                new CsvColumn<>("file", entry -> entry.citation().file()),
                new CsvColumn<>("line", entry -> entry.citation().line()));
        CsvFile.write(
                columns,
                report.timeline().stream()
                        .sorted(Comparator.comparing(TimelineEntry::from))
                        .toList(),
                out);
    }

    private static String time(Instant instant, boolean yearKnown, @Nullable ZoneId zone) {
        String time = zone == null
                ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(instant.atOffset(ZoneOffset.UTC))
                : DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(instant.atZone(zone));
        return yearKnown ? time : UNKNOWN_YEAR + time.substring(time.indexOf('-'));
    }
}
