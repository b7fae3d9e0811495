package org.ibtriage.parse.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.ibtriage.observation.Event;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.Stamp;
import org.ibtriage.observation.UsedLines;
import org.ibtriage.parse.envelope.LogExport;
import org.ibtriage.parse.log.LogScanner;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.parse.text.Fragment;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.text.LineBreakRepair.Suspicion;
import org.ibtriage.parse.text.Passage;
import org.ibtriage.parse.text.Run;
import org.ibtriage.parse.text.TextStage;
import org.ibtriage.parse.tool.RecordFile;

/** All parsers at work on one file: fresh ones for each command and host in it. */
final class FileParsers {
    /** So many lines between an export's rows are passed on at once, but never half a heading of clush. */
    private static final int MOST_HELD = 4000;

    private final Signatures signatures;
    private final String file;
    private final Map<Run, ToolParsers> tools = new LinkedHashMap<>();
    private final List<Section> ofEndedRuns = new ArrayList<>();
    private final Map<Run, LogScanner> logs = new LinkedHashMap<>();
    private final List<Section> sections = new ArrayList<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private final Guard guard = new Guard(problems::add);
    private int prompt;
    private final BitSet toolLines = new BitSet();
    private final BitSet messageLines = new BitSet();
    private long linesSinceToolOutput = Integer.MAX_VALUE;
    private int mostNodes;
    private boolean hasExport;

    FileParsers(Signatures signatures, String file) {
        this.signatures = signatures;
        this.file = file;
    }

    /** Gives the indexes of the lines that a tool's parser took. */
    BitSet accept(Passage passage) {
        Run run = passage.run();
        LogScanner log = log(run);
        ToolParsers parsers =
                tools.computeIfAbsent(run, key -> new ToolParsers(guard, run.filtered(), signatures.metrics()));
        if (passage.isAbridged()) {
            parsers.abridged();
        }
        BitSet taken = new BitSet();
        for (int i = 0; i < passage.lines().size(); i++) {
            Line line = passage.lines().get(i);
            boolean tool = parsers.accept(line);
            linesSinceToolOutput = tool ? 0 : linesSinceToolOutput + 1;
            if (tool) {
                taken.set(i);
                UsedLines.mark(
                        toolLines, line.citation().line(), line.citation().endLine());
            }
            if (tool && parsers.isInTable()) {
                continue;
            }
            // A tool's own error lines would otherwise come back as log lines that are not understood.
            guard.run(line, () -> {
                if (!tool || signatures.matches(line.text())) {
                    log.accept(line);
                }
            });
        }
        mostNodes = Math.max(mostNodes, parsers.nodesListed());
        // Open parsers for each of the thousands of hosts under one heading of clush would fill the heap.
        if (passage.endsRun()) {
            ofEndedRuns.addAll(parsers.finish(problems::add));
            tools.remove(run);
        }
        return taken;
    }

    /** Has a run of routine lines skimmed, which no tool's parser sees. */
    void skim(Run run, int lines, Consumer<LogScanner> skimmer) {
        LogScanner log = log(run);
        guard.run(null, () -> skimmer.accept(log));
        linesSinceToolOutput += lines;
    }

    long linesSinceToolOutput() {
        return linesSinceToolOutput;
    }

    /** Text between the rows is read like any other. Its prompts and headings say nothing about the rows. */
    void readExport(LogExport export, InputStream in, Run whole, TextStage stage) throws IOException {
        hasExport = true;
        LogScanner rows = new LogScanner(signatures, file, whole.host());
        List<Fragment> between = new ArrayList<>();
        Runnable passOn = () -> {
            stage.accept(List.copyOf(between), Suspicion.NONE, false);
            between.clear();
        };
        guard.read(() -> problems.addAll(export.read(in, file, rows::accept, other -> {
            between.add(Fragment.of(other.text(), other.citation().line()));
            if (between.size() >= 2 * MOST_HELD
                    || (between.size() >= MOST_HELD
                            && !other.text().startsWith("-")
                            && !between.get(between.size() - 2).text().startsWith("-"))) {
                passOn.run();
            }
        })));
        passOn.run();
        finishRuns();
        logs.put(whole, rows);
    }

    /** Reads a file of stored records. Text between them may be a tool's output. */
    void readRecords(RecordFile records, InputStream in, Run whole) throws IOException {
        guard.read(() -> records.read(in, file, new RecordFile.Sink() {
            @Override
            public void add(Section section) {
                sections.add(section);
            }

            @Override
            public void message(Line line) {
                log(whole).accept(line);
            }

            @Override
            public void other(Line line) {
                accept(new Passage(whole, List.of(line)));
            }

            @Override
            public void used(long first, long last) {
                UsedLines.mark(toolLines, first, last);
            }

            @Override
            public void problem(String problem) {
                problems.add(problem);
            }
        }));
    }

    /** Known long before the sections are, so that one huge listing is refused before it fills the heap. */
    int nodesListed() {
        return mostNodes;
    }

    /** @param headings the lines that the text stage took for such */
    FileContent finish(BitSet headings) {
        finishRuns();
        return new FileContent(
                List.copyOf(sections),
                List.copyOf(problems),
                new UsedLines(toolLines, headings, messageLines, hasExport));
    }

    /** A job script that prints the date has not begun another log. */
    private LogScanner log(Run run) {
        if (run.prompt() != prompt) {
            finishRuns();
            prompt = run.prompt();
        }
        return logs.computeIfAbsent(run.at(Stamp.UNKNOWN), key -> new LogScanner(signatures, file, run.host()));
    }

    /** A version that a tool prints also stands in job logs, and does not make the output one. */
    private static boolean statesOnlyFacts(Section section) {
        return section.kind() == Section.Kind.JOB_LOG
                && section.observations().stream()
                        .allMatch(line -> line instanceof Event event
                                && event.kind() == EventKind.JOB_FACT
                                && !event.fields().containsKey(Event.Field.SETTING));
    }

    private void finishRuns() {
        int before = sections.size();
        sections.addAll(ofEndedRuns);
        ofEndedRuns.clear();
        tools.values().forEach(parsers -> sections.addAll(parsers.finish(problems::add)));
        boolean toolOutput = sections.size() > before;
        logs.forEach((run, log) -> guard.run(null, () -> {
            List<Section> found = log.finish().stream()
                    .filter(section -> !(toolOutput && statesOnlyFacts(section)))
                    .toList();
            sections.addAll(found);
            messageLines.or(log.usedLines());
            if (!found.isEmpty()) {
                log.caveat().ifPresent(problems::add);
                if (run.filtered()) {
                    problems.add("only some lines of the log were kept, so its silence proves nothing");
                }
            }
        }));
        tools.clear();
        logs.clear();
    }
}
