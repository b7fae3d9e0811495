package org.ibtriage.report.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ibtriage.report.data.Wording;
import org.ibtriage.report.model.Report;
import org.ibtriage.value.Citation;

/** Names a file by the shortest end of its path that no other input shares. */
final class FileNames {
    private final List<Report.InputFile> inputs;
    private final Map<String, String> known = new HashMap<>();

    FileNames(List<Report.InputFile> inputs) {
        this.inputs = inputs;
    }

    String place(Citation citation) {
        return Wording.place(shortName(citation.file()), citation);
    }

    String shortName(String path) {
        return known.computeIfAbsent(path, this::shortestEnd);
    }

    private String shortestEnd(String path) {
        for (int slash = path.lastIndexOf('/'); slash > 0; slash = path.lastIndexOf('/', slash - 1)) {
            String end = path.substring(slash);
            if (inputs.stream()
                    .map(Report.InputFile::file)
                    .noneMatch(
                            other -> !other.equals(path) && (other.endsWith(end) || other.equals(end.substring(1))))) {
                return end.substring(1);
            }
        }
        return path;
    }
}
