package org.ibtriage.report.model;

import java.util.List;
import org.ibtriage.value.Guid;
import org.ibtriage.value.NodeKind;
import org.jspecify.annotations.Nullable;

/** What the fabric is made of, as far as the input shows. */
public record Inventory(
        List<Device> devices,
        List<HostSoftware> hosts,
        List<Cable> cables,
        List<String> subnetManagers,
        List<Leaf> leaves) {

    /**
     * A switch with hosts, and the links that it has now.
     *
     * @param rail the adapter that most of its hosts have on it, where they have several
     */
    public record Leaf(
            String name,
            @Nullable Guid guid,
            @Nullable String rail,
            int hostLinks,
            int uplinks,
            @Nullable Double hostGbps,
            @Nullable Double uplinkGbps) {
        /** What its hosts can send for each bit that its uplinks carry, to two places. Null if a rate is not known. */
        public @Nullable Double oversubscription() {
            return hostGbps == null || uplinkGbps == null ? null : Math.round(hostGbps / uplinkGbps * 100) / 100.0;
        }
    }

    public record Device(
            NodeKind kind,
            String name,
            @Nullable String device,
            @Nullable Guid guid,
            @Nullable String model,
            @Nullable String partNumber,
            @Nullable String firmware,
            @Nullable String boardId,
            @Nullable String serial,
            @Nullable String rack) {}

    public record HostSoftware(
            String name,
            @Nullable String kernel,
            @Nullable String driver,
            @Nullable String mpi,
            @Nullable String memlock) {}

    public record Cable(
            String node,
            @Nullable String device,
            @Nullable Integer port,
            @Nullable String vendor,
            @Nullable String partNumber,
            @Nullable String serial,
            @Nullable String type,
            @Nullable String length,
            @Nullable String rack) {}
}
