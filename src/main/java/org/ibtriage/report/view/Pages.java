package org.ibtriage.report.view;

import java.util.List;
import java.util.function.Supplier;
import org.ibtriage.report.data.PortTables;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.picture.PortIndex;
import org.jspecify.annotations.Nullable;

/** A report that is to be laid out. What walks the whole fabric is done once, for any limits and any threads. */
public final class Pages {
    record Shared(PortIndex ports, Illustrator illustrator, List<PortTables.Summary> summaries) {}

    private final Report report;
    private final Supplier<SearchIndex> searchIndex;
    private @Nullable Shared shared;

    /** For pages whose search knows only their own text. */
    public Pages(Report report) {
        this(report, () -> SearchIndex.EMPTY);
    }

    public Pages(Report report, Supplier<SearchIndex> searchIndex) {
        this.report = report;
        this.searchIndex = searchIndex;
    }

    public SearchIndex searchIndex() {
        return searchIndex.get();
    }

    public Report report() {
        return report;
    }

    synchronized Shared shared() {
        if (shared == null) {
            PortIndex ports = new PortIndex(report.ports());
            shared = new Shared(ports, new Illustrator(report, ports), PortTables.summaries(report.ports()));
        }
        return shared;
    }
}
