package org.ibtriage.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ibtriage.cli.OutputFiles.Output;
import org.ibtriage.report.data.JsonReport;
import org.ibtriage.report.data.PortsCsv;
import org.ibtriage.report.data.PromReport;
import org.ibtriage.report.data.TextReport;
import org.ibtriage.report.data.TimelineCsv;
import org.ibtriage.report.html.HtmlReport;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.pdf.PdfReport;
import org.ibtriage.report.view.Pages;

/** The values of {@code --format}, and the files that each stands for. */
enum Format {
    HTML,
    PDF,
    JSON,
    CSV,
    TXT,
    PROM;

    List<Output> outputs(Pages pages, Path folder) {
        Report report = pages.report();
        return switch (this) {
            case HTML -> List.of(ahead(folder.resolve("report.html"), out -> HtmlReport.write(pages, out)));
            case PDF ->
                List.of(ahead(
                        folder.resolve("report.pdf"), out -> PdfReport.write(pages, JsonReport.bytes(report), out)));
            case JSON -> List.of(new Output(folder.resolve("report.json"), out -> JsonReport.write(report, out)));
            case CSV ->
                List.of(
                        new Output(folder.resolve("ports.csv"), out -> PortsCsv.write(report.ports(), out)),
                        new Output(folder.resolve("timeline.csv"), out -> TimelineCsv.write(report, out)));
            case TXT -> List.of(new Output(folder.resolve("report.txt"), out -> TextReport.write(report, out)));
            case PROM -> List.of(new Output(folder.resolve("report.prom"), out -> PromReport.write(report, out)));
        };
    }

    /** The slow formats, whose size is bounded, start at once and beside the others. */
    private static Output ahead(Path file, OutputFiles.Content content) {
        CompletableFuture<byte[]> rendered = CompletableFuture.supplyAsync(() -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try {
                content.writeTo(bytes);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            return bytes.toByteArray();
        });
        return new Output(file, out -> out.write(rendered.join()));
    }
}
