package org.ibtriage.query;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.model.counters.CounterHistory;
import org.ibtriage.model.fabric.Fabric;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.fabric.Node;
import org.ibtriage.model.fabric.Part;
import org.ibtriage.model.fabric.Port;
import org.ibtriage.model.job.Job;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.NameForm;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.report.data.Ids;
import org.ibtriage.report.html.IndexTables;
import org.ibtriage.report.html.IndexTables.Table;
import org.ibtriage.report.model.JobSummary;
import org.ibtriage.report.view.SearchIndex;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Lid;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/**
 * Writes what {@code show} would answer for every host, node, port and job, for the search of the HTML report. The
 * rows of those four tables are numbered through, in that order, and other rows refer to them by that number.
 */
public final class SearchIndexer {
    /** With more ports, the counters that every busy port has would not fit in the page. */
    private static final int PORTS_WITH_ALL_COUNTERS = 10_000;

    private static final List<Counter> COUNTERS = List.of(Counter.values());
    private static final long ERRORS =
            Counter.WITHOUT_TRAFFIC.stream().mapToLong(Counter::bit).sum();

    private final IndexTables tables = new IndexTables();
    private final Table portTable = tables.table("port");
    private final Faceplates faceplates = new Faceplates(tables);
    private final Analysis.Study study;
    private final SiteConfig config;
    private final Map<String, Host> names;
    private final Map<String, JobSummary> summaries = new HashMap<>();
    private final List<Job> jobs;
    private final RowNumbers numbers;
    private final DiagnosisFinder diagnoses;
    private final BitSet mentioned = new BitSet();
    private final boolean smallFabric;
    private LinkState lastState = new LinkState(false, PortStatus.UNKNOWN, null);
    private String lastWords = lastState.words();

    private SearchIndexer(Analysis.Study study, SiteConfig config) {
        this.study = study;
        this.config = config;
        Fabric fabric = study.cluster().fabric();
        names = fabric.hostsByName();
        List<Node> nodes = fabric.nodes();
        Set<Host> hosts = new LinkedHashSet<>(names.values());
        nodes.forEach(node -> node.host().ifPresent(hosts::add));
        study.report().jobs().forEach(summary -> summaries.putIfAbsent(summary.name(), summary));
        jobs = study.cluster().jobs().stream()
                .filter(job -> summaries.containsKey(job.name()))
                .toList();
        numbers = new RowNumbers(List.copyOf(hosts), nodes, jobs);
        diagnoses = new DiagnosisFinder(study);
        smallFabric = numbers.things().size() - hosts.size() - nodes.size() - jobs.size() <= PORTS_WITH_ALL_COUNTERS;
    }

    public static SearchIndex index(Analysis.Study study, SiteConfig config) {
        return new SearchIndexer(study, config).write();
    }

    private SearchIndex write() {
        Table spellings = tables.table("spelling").row();
        Stream.of(NameForm.values()).forEach(spelling -> spellings.literal(Ids.of(spelling), spelling.regex()));
        spellings.literal("suffix", Host.fabricSuffix());
        numbers.byRow(diagnoses.byPart()).forEach((row, mentions) -> {
            mentioned.set(row);
            mention(row, mentions, false);
        });
        List<Object> things = numbers.things();
        for (int row = 0; row < things.size(); row++) {
            add(row, things.get(row));
        }
        names.forEach((name, host) -> tables.table("name")
                .row()
                .number("host", numbers.of(host))
                .text("name", name.equalsIgnoreCase(host.label()) ? null : name));
        new IndexedEvents(study.cluster(), jobs).write(numbers, tables);
        return tables.pack();
    }

    private void add(int row, Object thing) {
        if (thing instanceof Port port) {
            add(row, port);
        } else if (thing instanceof Node node) {
            add(node);
        } else if (thing instanceof Host host) {
            add(host);
        } else if (thing instanceof Job job) {
            add(row, job, Objects.requireNonNull(summaries.get(job.name())));
        }
    }

    private void add(Host host) {
        tables.table("host")
                .row()
                .text("label", host.label())
                .text("address", host.address().orElse(null))
                .number("onlyNode", numberOf(host.narrowed().node()));
    }

    private void add(Node node) {
        tables.table("node")
                .row()
                .text("kind", Query.kind(node))
                .text("label", node.label())
                .text("name", node.name().orElse(null))
                .number("host", numberOf(node.host()))
                .text("device", node.device().orElse(null))
                .text("netdev", node.netdev().orElse(null))
                .text("pci", node.pci().orElse(null))
                .text("rack", node.name().flatMap(config::rackOf).orElse(null))
                .number("faceplate", node.isSwitch() ? faceplates.of(node) : null);
        Table facts = tables.table("nodeFacts").row();
        Query.facts(node).forEach((name, value) -> add(facts, name, value));
    }

    private static void add(Table facts, String name, Object value) {
        if (value instanceof Number number) {
            facts.number(name, number);
        } else {
            facts.text(name, value);
        }
    }

    private void add(int number, Port port) {
        LinkState state = LinkState.of(port);
        Port far = port.cable().orElse(null);
        Integer farNumber = numbers.of(far);
        Table row = portTable
                .row()
                .number("node", numbers.of(port.owner()))
                .number("number", port.number())
                .number("far", farNumber)
                .text("serial", port.module().map(Observation.CableSeen::serial).orElse(null))
                .text("state", words(state));
        boolean ofSwitch = port.owner().isSwitch();
        if (ofSwitch) {
            faceplates.mark(port, row);
        } else {
            row.number("lid", port.lid().map(Lid::value).orElse(null))
                    .text("guid", port.guid().orElse(null))
                    .text("marked", port.faceplate().orElse(null));
        }
        cite(row, state.source());
        List<Answer.Mention> against = mentioned.get(number) || (farNumber != null && mentioned.get(farNumber))
                ? diagnoses.against(port)
                : List.of();
        for (Answer.Mention mention : against) {
            tables.table("against").row().number("of", number).text("name", AnswerText.name(mention));
        }

        boolean traffic = smallFabric || !against.isEmpty();
        boolean waits = traffic || !ofSwitch || (far != null && !far.owner().isSwitch());
        row.number("leftOut", traffic ? null : waits ? 1 : 2);
        addCounters(number, port.counters(), traffic, waits);
    }

    /** Nearly every port has the state of the one before it. */
    private String words(LinkState state) {
        if (state.gone() != lastState.gone() || !state.status().equals(lastState.status())) {
            lastState = state;
            lastWords = state.words();
        }
        return lastWords;
    }

    private void addCounters(int number, CounterHistory history, boolean traffic, boolean waits) {
        long read = history.read() & (traffic ? ~0 : ERRORS) & (waits ? ~0 : ~Counter.XMIT_WAIT.bit());
        int zeros = Long.bitCount(read & ERRORS);
        for (long left = read & history.counted(); left != 0; left &= left - 1) {
            Counter counter = COUNTERS.get(Long.numberOfTrailingZeros(left));
            Reading reading = history.latest(counter).orElse(null);
            if (reading != null && reading.value() != 0) {
                zeros -= (counter.bit() & ERRORS) == 0 ? 0 : 1;
                add(number, reading, history);
            }
        }
        portTable.number("zeros", (history.read() & ERRORS) == 0 ? null : zeros);
    }

    private void add(int number, Reading reading, CounterHistory history) {
        Counter counter = reading.counter();
        Table row = tables.table("counter")
                .row()
                .number("of", number)
                .text("name", counter.label())
                .number("error", counter.risesWithLoad() ? null : 1)
                .literal("value", Long.toUnsignedString(reading.value()))
                .number("full", reading.saturated() ? 1 : null);
        history.trend(counter).ifPresent(trend -> row.literal("rise", Long.toUnsignedString(trend.rise())));
        cite(row, reading.citation());
    }

    private void add(int number, Job job, JobSummary summary) {
        tables.table("job").row().text("label", job.name()).text("id", job.id().orElse(null));
        job.logs().forEach(log -> tables.table("log").row().number("of", number).text("file", log.file()));
        Query.facts(summary).forEach((name, fact) -> {
            for (Object value : fact instanceof List<?> list ? list : List.of(fact)) {
                tables.table("jobFact")
                        .row()
                        .number("of", number)
                        .text("name", name)
                        .text("value", value);
            }
        });
        mention(number, diagnoses.of(summary), true);
    }

    private void mention(int number, List<Answer.Mention> mentions, boolean ofJob) {
        for (Answer.Mention mention : mentions) {
            tables.table("mention")
                    .row()
                    .number("of", number)
                    .number("number", mention.number())
                    .text("title", mention.diagnosis().title())
                    .text("bearing", AnswerText.bearing(mention, ofJob));
        }
    }

    private @Nullable Integer numberOf(Optional<? extends Part> part) {
        return part.map(numbers::of).orElse(null);
    }

    static void cite(Table row, @Nullable Citation citation) {
        if (citation != null) {
            row.text("file", citation.file())
                    .number("line", citation.line())
                    .number("endLine", citation.endLine() > citation.line() ? citation.endLine() : null);
        }
    }
}
