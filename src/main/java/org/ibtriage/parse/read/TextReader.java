package org.ibtriage.parse.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.ibtriage.input.FileText;
import org.ibtriage.input.Limit;
import org.ibtriage.input.Limits;
import org.ibtriage.parse.envelope.LogExport;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.parse.text.HtmlBody;
import org.ibtriage.parse.text.LineBreakRepair;
import org.ibtriage.parse.text.LineBreakRepair.Suspicion;
import org.ibtriage.parse.text.Passage;
import org.ibtriage.parse.text.Run;
import org.ibtriage.parse.text.TextStage;
import org.ibtriage.parse.tool.RecordFile;
import org.ibtriage.parse.tool.prometheus.GrafanaTable;
import org.ibtriage.parse.tool.prometheus.QueryAnswer;
import org.ibtriage.parse.tool.ufm.RestList;
import org.ibtriage.parse.tool.ufm.TelemetryTable;

/** The one way from a file's text to its observations. Several threads may share it, each with a file of its own. */
public final class TextReader {
    /** After so many bytes, and then again after so many, the search for anchors is tuned to the file at hand. */
    private static final long FIRST_TUNING = 2 << 20;

    private static final long TUNING_LASTS = 256 << 20;

    private final Signatures signatures;
    private final Limits limits;
    private final OutputGauge outputs;
    private final StampedToolLines stampedToolLines;
    private final AtomicLong bytesSinceTuning = new AtomicLong(TUNING_LASTS - FIRST_TUNING);
    private volatile Signatures tuned;

    /**
     * One file to read.
     *
     * @param whole what is known about the file before its first line
     * @param mayBePasted whether a person may have damaged it
     * @param cutShort says, once the text has been read, whether it ended early
     * @param isLargeLog is run once that shows
     */
    public record Request(
            String file,
            FileText text,
            Run whole,
            boolean mayBePasted,
            BooleanSupplier cutShort,
            Runnable isLargeLog) {}

    public TextReader(Signatures signatures, Limits limits) {
        this.signatures = signatures;
        this.limits = limits;
        tuned = signatures;
        outputs = new OutputGauge(limits);
        stampedToolLines = new StampedToolLines(new ParserTrial(signatures, ""));
    }

    public FileContent read(Request request) throws IOException {
        String file = request.file;
        Set<String> problems = new LinkedHashSet<>();
        FileParsers parsers = new FileParsers(signatures, file);
        Consumer<Passage> counted = outputs.before(parsers::accept, file)
                .andThen(passage -> limits.require(Limit.NODES, parsers.nodesListed(), file));
        long repairable = limits.of(Limit.REPAIRED_TEXT);
        LineBreakRepair repair = new LineBreakRepair(
                file, new ParserTrial(signatures, file), request.mayBePasted, repairable, problems::add);
        TextStage stage = new TextStage(file, request.whole, repair, counted, problems::add);
        Optional<RecordFile> records = records(request.text.head());
        Optional<LogExport> export = records.isPresent() ? Optional.empty() : LogExport.of(request.text.head());
        if (records.isPresent()) {
            if (!request.text.isWhole()) {
                request.isLargeLog.run();
            }
            parsers.readRecords(records.get(), request.text.bytes(), request.whole);
        } else if (export.isPresent()) {
            parsers.readExport(export.get(), request.text.bytes(), request.whole, stage);
        } else if (request.mayBePasted && HtmlBody.is(request.text.head())) {
            readHtml(request.text, stage, repairable, problems::add);
        } else {
            new LineReader(request, tunedFor(request.text), stampedToolLines, stage, parsers, problems::add)
                    .read(limits.lineLength());
        }
        FileContent content = parsers.finish(stage.headings());
        problems.addAll(content.problems());
        return new FileContent(content.sections(), List.copyOf(problems), content.usedLines());
    }

    private Optional<RecordFile> records(String head) {
        return QueryAnswer.of(head, signatures.metrics())
                .or(() -> RestList.of(head))
                .or(() -> TelemetryTable.of(head, signatures.metrics()))
                .or(() -> GrafanaTable.of(head, signatures.metrics()));
    }

    /** Tuning changes only the speed. One job's files are alike, so they share it. */
    private Signatures tunedFor(FileText text) {
        if (bytesSinceTuning.addAndGet(text.heldSize()) < TUNING_LASTS && text.isWhole()) {
            return tuned;
        }
        bytesSinceTuning.set(0);
        Signatures own = signatures.tunedTo(text.head().getBytes(UTF_8));
        tuned = own;
        return own;
    }

    private static void readHtml(FileText text, TextStage stage, long limit, Consumer<String> problems)
            throws IOException {
        Reader source = text.characters();
        StringWriter page = new StringWriter();
        IOUtils.copyLarge(source, page, 0, limit);
        stage.accept(HtmlBody.lines(page.toString()), Suspicion.POSSIBLE, false);
        if (source.read() >= 0) {
            problems.accept("only the start of this HTML page was read; save it as text, or raise "
                    + Limit.REPAIRED_TEXT.flag());
        }
    }
}
