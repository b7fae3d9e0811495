package org.ibtriage.observation;

import java.util.Objects;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Lid;
import org.ibtriage.value.NodeKind;
import org.jspecify.annotations.Nullable;

/**
 * A host, node or port as one line names it: only the identifiers that stand there. The model works out which
 * references mean the same thing, so everything in one reference must belong to one port.
 *
 * @param guid the node GUID, or a GUID of which the line does not say whether it is the node's or the port's
 * @param portGuid a GUID known to be the port's, such as the low half of a GID
 * @param port the port number, never a faceplate label
 * @param description the node description, such as "node012 mlx5_0"
 * @param host the name of a host, or of a switch as it logs
 * @param pci with its domain: 0000:3b:00.0
 * @param address an IP address, without port or zone
 * @param rank an MPI rank, meaningful within one job
 * @param label the port's label on the faceplate, such as 1/32/2
 */
public record Ref(
        @Nullable Guid guid,
        @Nullable Guid portGuid,
        @Nullable Lid lid,
        @Nullable Integer port,
        @Nullable NodeKind kind,
        @Nullable String description,
        @Nullable String host,
        @Nullable String device,
        @Nullable String netdev,
        @Nullable String pci,
        @Nullable String address,
        @Nullable Integer rank,
        @Nullable String label) {
    public static final Ref NONE =
            new Ref(null, null, null, null, null, null, null, null, null, null, null, null, null);

    public Ref withGuid(@Nullable Guid guid) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withPortGuid(@Nullable Guid portGuid) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withLid(@Nullable Lid lid) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withPort(@Nullable Integer port) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withKind(@Nullable NodeKind kind) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withDescription(@Nullable String description) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withHost(@Nullable String host) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withDevice(@Nullable String device) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withNetdev(@Nullable String netdev) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withPci(@Nullable String pci) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withAddress(@Nullable String address) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withRank(@Nullable Integer rank) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    public Ref withLabel(@Nullable String label) {
        return new Ref(guid, portGuid, lid, port, kind, description, host, device, netdev, pci, address, rank, label);
    }

    /** Fills what this reference leaves out. */
    public Ref or(Ref other) {
        return new Ref(
                guid == null ? other.guid : guid,
                portGuid == null ? other.portGuid : portGuid,
                lid == null ? other.lid : lid,
                port == null ? other.port : port,
                kind == null ? other.kind : kind,
                description == null ? other.description : description,
                host == null ? other.host : host,
                device == null ? other.device : device,
                netdev == null ? other.netdev : netdev,
                pci == null ? other.pci : pci,
                address == null ? other.address : address,
                rank == null ? other.rank : rank,
                label == null ? other.label : label);
    }

    // A record's own equals and hashCode are slow until the optimising compiler has seen them, which is too late.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Ref ref
                        && Objects.equals(guid, ref.guid)
                        && Objects.equals(portGuid, ref.portGuid)
                        && Objects.equals(lid, ref.lid)
                        && Objects.equals(port, ref.port)
                        && kind == ref.kind
                        && Objects.equals(description, ref.description)
                        && Objects.equals(host, ref.host)
                        && Objects.equals(device, ref.device)
                        && Objects.equals(netdev, ref.netdev)
                        && Objects.equals(pci, ref.pci)
                        && Objects.equals(address, ref.address)
                        && Objects.equals(rank, ref.rank)
                        && Objects.equals(label, ref.label));
    }

    @Override
    public int hashCode() {
        int hash = Objects.hashCode(guid);
        hash = 31 * hash + Objects.hashCode(portGuid);
        hash = 31 * hash + Objects.hashCode(lid);
        hash = 31 * hash + Objects.hashCode(port);
        hash = 31 * hash + Objects.hashCode(kind);
        hash = 31 * hash + Objects.hashCode(description);
        hash = 31 * hash + Objects.hashCode(host);
        hash = 31 * hash + Objects.hashCode(device);
        hash = 31 * hash + Objects.hashCode(netdev);
        hash = 31 * hash + Objects.hashCode(pci);
        hash = 31 * hash + Objects.hashCode(address);
        hash = 31 * hash + Objects.hashCode(rank);
        return 31 * hash + Objects.hashCode(label);
    }
}
