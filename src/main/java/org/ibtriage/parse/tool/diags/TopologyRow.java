package org.ibtriage.parse.tool.diags;

import org.ibtriage.observation.Ref;
import org.ibtriage.parse.tool.Rates;
import org.ibtriage.value.Guid;
import org.ibtriage.value.LinkRate;
import org.ibtriage.value.NodeKind;
import org.jspecify.annotations.Nullable;

/**
 * One link in ibnetdiscover's topology file.
 *
 * @param port what the row itself says of the near port
 * @param ofAdapter the comment opens with the port's own LID, as only an adapter's does
 * @param ofSwitch the comment opens with the peer's name, as only a switch's does
 */
record TopologyRow(Ref port, Ref peer, LinkRate rate, boolean ofAdapter, boolean ofSwitch) {
    private static final int PORT_DIGITS = 3;

    /** {@code [1](guid) "S-guid"[3][ext 2](guid) # lid 4 lmc 0 "name" lid 9 4xHDR}; all after {@code [3]} may be missing. */
    static @Nullable TopologyRow parse(String text) {
        Cursor row = new Cursor(text);
        Ref port = port(row);
        Ref peerNode = port == null ? null : peerNode(row);
        Ref peerPort = peerNode == null ? null : port(row);
        if (port == null || peerNode == null || peerPort == null) {
            return null;
        }
        row.take('#');
        row.blanks();
        String lid = ownLid(row);
        String description = row.quoted();
        String peerLid = description != null && row.blanks() && row.keyword("lid") ? wholeNumber(row) : null;
        String rate = peerLid != null && row.blanks() ? row.token() : "";
        Ref peer = (peerNode.kind() == NodeKind.SWITCH ? peerPort.withPortGuid(null) : peerPort)
                .or(peerNode)
                .withDescription(Values.words(description))
                .withLid(Values.lid(peerLid));
        return new TopologyRow(
                port.withLid(Values.lid(lid)),
                peer,
                rate.isEmpty() ? LinkRate.UNKNOWN : Rates.parse(rate),
                lid != null,
                lid == null && description != null);
    }

    private static @Nullable Ref port(Cursor row) {
        String number = row.take('[') ? row.digits() : "";
        if (number.isEmpty() || number.length() > PORT_DIGITS || !row.take(']')) {
            return null;
        }
        int start = row.position();
        String external = row.keyword("[ext") ? row.digits() : "";
        if (external.isEmpty() || !row.take(']')) {
            row.backTo(start);
            external = "";
        }
        row.blanks();
        start = row.position();
        String guid = row.take('(') ? row.word() : "";
        if (guid.isEmpty() || !row.take(')')) {
            row.backTo(start);
            guid = null;
        }
        row.blanks();
        return Ref.NONE
                .withPort(Integer.valueOf(number))
                .withLabel(Ports.externalLabel(external))
                .withPortGuid(Values.guid(guid));
    }

    private static @Nullable Ref peerNode(Cursor row) {
        String kind = row.take('"') ? row.word() : "";
        String guid = kind.length() == 1 && "SHR".contains(kind) && row.take('-') ? row.hexDigits() : "";
        return guid.length() == Guid.DIGITS && row.take('"') ? node(kind, guid) : null;
    }

    private static @Nullable String ownLid(Cursor row) {
        int start = row.position();
        String lid = row.keyword("lid") ? row.digits() : "";
        if (lid.isEmpty()
                || !row.blanks()
                || !row.keyword("lmc")
                || row.digits().isEmpty()) {
            row.backTo(start);
            return null;
        }
        row.blanks();
        return lid;
    }

    /** A row that lost a blank must not give the start of "44xHDR" as a LID. */
    private static @Nullable String wholeNumber(Cursor row) {
        String digits = row.digits();
        return !digits.isEmpty() && row.word().isEmpty() ? digits : null;
    }

    /** From the two halves of a name such as S-0002c90300a1b2c0. */
    static Ref node(String kind, String guid) {
        return Ref.NONE.withGuid(Values.guid(guid)).withKind(kind.equals("S") ? NodeKind.SWITCH : NodeKind.ADAPTER);
    }

    /** ibdiagnet puts a switch port's label where an adapter's row has the port GUID. */
    Ref portOf(Ref node) {
        return (node.kind() == NodeKind.SWITCH ? port.withPortGuid(null) : port).or(node);
    }
}
