package org.ibtriage.observation;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one input file gave.
 *
 * @param reason why it is partial or unrecognised
 * @param subnet the collector's name for the subnet that the file describes
 * @param modified when the file was last written, only if that was recorded at collection
 */
public record ParsedFile(
        String file,
        Status status,
        @Nullable String reason,
        @Nullable String sha256,
        @Nullable String subnet,
        @Nullable Instant modified,
        List<Section> sections) {
    public static final String TRUNCATED = "truncated by the collector";

    /** An entry for something that gave nothing but a reason. */
    public static ParsedFile note(String name, Status status, String reason) {
        return new ParsedFile(name, status, reason, null, null, null, List.of());
    }

    /** The same file, judged otherwise. */
    public ParsedFile as(Status newStatus, String newReason, List<Section> kept) {
        return new ParsedFile(file, newStatus, newReason, sha256, subnet, modified, kept);
    }

    /** Partial for any reason but one: a log that the collector bounded is whole for the time that it covers. */
    public boolean isDamaged() {
        boolean boundedLog =
                TRUNCATED.equals(reason) && sections.stream().noneMatch(section -> section.kind() == Section.Kind.TOOL);
        return status == Status.PARTIAL && !boundedLog;
    }

    public enum Status {
        READ,
        PARTIAL,
        UNRECOGNISED
    }
}
