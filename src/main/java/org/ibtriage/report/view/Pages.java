package org.ibtriage.report.view;

import java.util.List;
import org.ibtriage.report.data.PortTables;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.picture.PortIndex;
import org.jspecify.annotations.Nullable;

/** A report that is to be laid out. What walks the whole fabric is done once, for any limits and any threads. */
public final class Pages {
    record Shared(PortIndex ports, Illustrator illustrator, List<PortTables.Summary> summaries) {}

    private final Report report;
    private @Nullable Shared shared;

    public Pages(Report report) {
        this.report = report;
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
