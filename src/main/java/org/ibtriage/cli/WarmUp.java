package org.ibtriage.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.ibtriage.analysis.Options;
import org.ibtriage.observation.Intake;
import org.ibtriage.report.data.JsonReport;
import org.ibtriage.report.data.PortTables;
import org.ibtriage.report.html.HtmlReport;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.pdf.PdfReport;
import org.ibtriage.value.LinkRate;

/** Renders an empty report while the input is read: most of a small report's time goes into loading libraries. */
final class WarmUp {
    private WarmUp() {}

    /** It never fails: what fails here fails again for the real report, and is reported then. */
    static CompletableFuture<Void> start(Set<Format> formats) {
        boolean pdf = formats.contains(Format.PDF);
        if (!(pdf || formats.contains(Format.HTML)) || Runtime.getRuntime().availableProcessors() == 1) {
            return CompletableFuture.allOf();
        }
        return CompletableFuture.runAsync(() -> render(pdf)).exceptionally(failure -> null);
    }

    private static void render(boolean pdf) {
        Report empty = AnalysisArguments.analyze(new Intake(List.of(), List.of()), Options.DEFAULT);
        try {
            if (pdf) {
                PdfReport.write(empty, JsonReport.bytes(empty), OutputStream.nullOutputStream());
            } else {
                HtmlReport.write(empty, OutputStream.nullOutputStream());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        if (pdf) {
            PortTables.summaries(List.of(new PortRow(
                    "", 0, null, 0, false, null, null, 1, null, null, null, LinkRate.UNKNOWN, null, null, Map.of())));
        }
    }
}
