package org.ibtriage.observation;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The collector's record of one bundle.
 *
 * @param missing what the collector tried and did not get
 * @param clocksAhead of the nodes whose times were corrected, by how much each ran ahead of this host
 * @param notes the text of the notes that were given to the collector
 */
public record Manifest(
        String host,
        ZoneId zone,
        Instant collected,
        List<Missing> missing,
        Map<String, Duration> clocksAhead,
        @Nullable String notes) {
    /** The signature of the event that a node did not answer the collector. */
    public static final String SILENT_NODE = "collector-silent-node";

    public Manifest withNotes(@Nullable String text) {
        return new Manifest(host, zone, collected, missing, clocksAhead, text);
    }

    /**
     * An item that the bundle lacks.
     *
     * @param source a command line or a path
     */
    public record Missing(String source, String reason) {}
}
