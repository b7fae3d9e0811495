package org.ibtriage.parse.tool;

import java.util.List;
import org.ibtriage.observation.Section;
import org.ibtriage.parse.text.Line;

/** Reads one format, line by line. An instance serves the output of one command on one host, or one whole file. */
public interface ToolParser {
    /**
     * Takes the line if it is of this format. It is offered every line, among them prose and other tools' output, so it
     * must refuse cheaply and never throw.
     */
    boolean accept(Line line);

    /** Whether it takes nothing but headings and rows of a table, none of which can be a log message as well. */
    default boolean takesOnlyTables() {
        return false;
    }

    /** How many nodes the current run has listed so far, if it is a listing that can be large. */
    default int nodesListed() {
        return 0;
    }

    /** One section for each run of the tool that was seen; none if no line was of this format. */
    List<Section> finish();

    /** What could not be read, such as output that was cut short. Asked after {@link #finish}. */
    default List<String> problems() {
        return List.of();
    }
}
