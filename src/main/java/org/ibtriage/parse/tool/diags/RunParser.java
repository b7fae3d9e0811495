package org.ibtriage.parse.tool.diags;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.Stamp;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.tool.ToolParser;
import org.jspecify.annotations.Nullable;

/** Gathers a parser's observations into one section for each run of its tool. */
abstract class RunParser implements ToolParser {
    /** No tool prints a longer line, and the bound keeps every pattern cheap. */
    private static final int LONGEST_LINE = 2048;

    private final List<Section> sections = new ArrayList<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private final List<Observation> observations = new ArrayList<>();
    private Set<Object> subjects = new HashSet<>();
    private @Nullable Line firstLine;
    private @Nullable Stamp ownDate;

    /** Takes a line of this format. The text is stripped and not empty. */
    abstract boolean read(String text, Line line);

    /** The name of the run that is ending. */
    abstract String format();

    /** Adds what is still held back, and forgets the run. */
    void flush() {}

    @Override
    public final boolean accept(Line line) {
        String text = line.text().strip();
        if (text.isEmpty() || text.length() > LONGEST_LINE) {
            return false;
        }
        if (firstLine != null && !sameOrigin(firstLine, line)) {
            endRun();
        }
        boolean taken = read(text, line);
        if (taken && firstLine == null) {
            firstLine = line;
        }
        return taken;
    }

    @Override
    public final List<Section> finish() {
        endRun();
        return List.copyOf(sections);
    }

    @Override
    public final List<String> problems() {
        return List.copyOf(problems);
    }

    final void add(Observation observation) {
        observations.add(observation);
    }

    final void problem(String problem) {
        problems.add(problem);
    }

    /** The date that the output gives itself outranks the transcript's. */
    final void date(Stamp date) {
        ownDate = date;
    }

    final CommandLine command() {
        return CommandLine.of(firstLine == null ? null : firstLine.command());
    }

    /** A run prints each subject once, so a subject that comes again starts the next run. */
    final void nextSubject(Object subject) {
        if (!subjects.add(subject)) {
            endRun();
            subjects.add(subject);
        }
    }

    final int subjectCount() {
        return subjects.size();
    }

    final void endRun() {
        if (firstLine == null) {
            return;
        }
        String format = format();
        flush();
        String host = firstLine.host();
        Stamp time = ownDate == null ? firstLine.clock() : ownDate;
        Set<String> hosts = host == null ? Set.of() : Set.of(host);
        sections.add(new Section(format, Section.Kind.TOOL, host, hosts, time, time, List.copyOf(observations)));
        observations.clear();
        subjects = new HashSet<>();
        firstLine = null;
        ownDate = null;
    }

    private static boolean sameOrigin(Line one, Line other) {
        return Objects.equals(one.host(), other.host())
                && Objects.equals(one.command(), other.command())
                && one.clock().equals(other.clock());
    }
}
