package org.ibtriage.parse.tool.diags;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.observation.Ref;
import org.ibtriage.parse.tool.Memo;
import org.ibtriage.parse.tool.PortWords;
import org.ibtriage.parse.tool.Rates;
import org.ibtriage.value.Guid;
import org.ibtriage.value.LinkLayer;
import org.ibtriage.value.LinkRate;
import org.jspecify.annotations.Nullable;

/**
 * {@code 14 21[ ] ==( 4X 25.78125 Gbps Active/ LinkUp)==> 52 1[ ] "peer" ( )}, as iblinkinfo and ibqueryerrors -r
 * print it. The row does not say what kind of node either end is, so GUIDs are held as of unknown kind.
 */
record LinkRow(Ref port, PortStatus status, @Nullable Ref peer) {
    private static final int LID_DIGITS = 5;
    private static final Pattern STATES = Pattern.compile("\\b(Down|Initialize|Init|Armed|Active) *+/ *+([A-Za-z]*+)");
    private static final Memo<String, PortStatus> STATUSES = new Memo<>(LinkRow::status);
    private static final Memo<PortStatus, PortStatus> SHARED = new Memo<>(status -> status);
    private static final String LINK_START = "==(";
    private static final String LINK_END = "==>";

    static @Nullable LinkRow parse(String text) {
        int start = text.indexOf(LINK_START);
        Ref near = start > 0 ? near(text.substring(0, start).strip()) : null;
        if (near == null) {
            return null;
        }
        int end = text.indexOf(LINK_END, start);
        PortStatus status = STATUSES.read(text.substring(start + LINK_START.length(), end < 0 ? text.length() : end));
        String rest = end < 0 ? "" : text.substring(end + LINK_END.length()).strip();
        Cursor far = new Cursor(rest);
        Ref peer = far(far);
        if (peer == null) {
            return new LinkRow(
                    near, rest.startsWith("(Disconnected") ? status.withRate(LinkRate.UNKNOWN) : status, null);
        }
        int hint = rest.indexOf("Could be", far.position());
        // The closing bracket with no hint before it says that the link runs at its best.
        LinkRate best = hint < 0 ? LinkRate.UNKNOWN : Rates.parse(rest.substring(hint));
        return new LinkRow(
                near,
                SHARED.read(status.withPossible(rest.endsWith(")") ? best.or(status.rate()) : best)),
                Ports.isNamed(peer) ? peer : null);
    }

    private static PortStatus status(String link) {
        Matcher states = STATES.matcher(link);
        PortStatus status = PortStatus.UNKNOWN.withLinkLayer(LinkLayer.INFINIBAND);
        if (!states.find()) {
            return link.endsWith(")") ? status.withRate(Rates.parse(link)) : status;
        }
        return status.withState(PortWords.state(states.group(1)).orElse(null))
                .withPhysical(PortWords.physical(states.group(2)).orElse(null))
                .withRate(Rates.parse(link.substring(0, states.start())))
                .meaningful();
    }

    /** {@code 0x... "name" (LT: 3) 14 21[ ]}, of which only the port is always there. */
    private static @Nullable Ref near(String text) {
        Cursor row = new Cursor(text);
        Guid guid = guid(row);
        String description = row.quoted();
        row.blanks();
        if (row.take("(LT:")) {
            row.blanks();
            if (row.digits().isEmpty() || !row.take(')')) {
                return null;
            }
            row.blanks();
        }
        Ref port = port(row, guid);
        return port != null && row.isAtEnd() ? port.withDescription(Values.words(description)) : null;
    }

    /** {@code 0x... 52 1[ ] "name"}. */
    private static @Nullable Ref far(Cursor row) {
        Ref port = port(row, guid(row));
        row.blanks();
        return port == null ? null : port.withDescription(Values.words(row.quoted()));
    }

    private static @Nullable Guid guid(Cursor row) {
        String digits = row.take("0x") ? row.hexDigits() : "";
        if (digits.isEmpty() || !row.blanks() || row.sees('[')) {
            row.backTo(0);
            return null;
        }
        return Values.guid(digits);
    }

    private static @Nullable Ref port(Cursor row, @Nullable Guid guid) {
        int start = row.position();
        String lid = row.digits();
        if (lid.isEmpty() || lid.length() > LID_DIGITS || !row.blanks() || row.sees('[')) {
            row.backTo(start);
            lid = null;
        }
        String name = row.word();
        row.blanks();
        if (name.isEmpty() || !row.take('[')) {
            return null;
        }
        row.blanks();
        String external = row.digits();
        row.blanks();
        if (!row.take(']')) {
            return null;
        }
        Integer port = Values.integer(name);
        return Ports.numbered(Ref.NONE, port)
                .withLabel(port == null ? name : Ports.externalLabel(external))
                .withGuid(guid)
                .withLid(Values.lid(lid));
    }
}
