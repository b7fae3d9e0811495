package org.ibtriage.observation;

import java.util.List;
import java.util.Optional;

/** Everything that was read. */
public record Intake(List<ParsedFile> files, List<Manifest> manifests) {
    /** Such as "messages (wrong checksum) and 2 more files". Empty if nothing is damaged. */
    public Optional<String> damage() {
        List<ParsedFile> damaged = files.stream().filter(ParsedFile::isDamaged).toList();
        int more = damaged.size() - 1;
        return damaged.stream()
                .findFirst()
                .map(first -> first.file() + " (" + first.reason() + ")"
                        + (more == 0 ? "" : " and " + more + (more == 1 ? " more file" : " more files")));
    }
}
