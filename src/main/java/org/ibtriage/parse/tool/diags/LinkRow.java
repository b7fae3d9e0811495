package org.ibtriage.parse.tool.diags;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.observation.Ref;
import org.ibtriage.parse.tool.Memo;
import org.ibtriage.parse.tool.PortWords;
import org.ibtriage.parse.tool.Rates;
import org.ibtriage.value.LinkLayer;
import org.ibtriage.value.LinkRate;
import org.jspecify.annotations.Nullable;

/**
 * {@code 14 21[ ] ==( 4X 25.78125 Gbps Active/ LinkUp)==> 52 1[ ] "peer" ( )}, as iblinkinfo and ibqueryerrors -r
 * print it. The row does not say what kind of node either end is, so GUIDs are held as of unknown kind.
 */
record LinkRow(Ref port, PortStatus status, @Nullable Ref peer) {
    private static final String GUID = "(?:(?<guid>0x\\p{XDigit}{1,16}) ++)?";
    private static final String PORT = "(?:(?<lid>\\d{1,5}) ++)?(?<port>[\\w/]++) *+\\[ *+(?<ext>\\d*+) *+]";
    private static final Pattern NEAR =
            Pattern.compile(GUID + "(?:\"(?<description>.*)\" *+)?(?:\\(LT: *\\d+\\) *+)?" + PORT);
    private static final Pattern FAR = Pattern.compile(GUID + PORT + " *+(?:\"(?<description>.*)\")?");
    private static final Pattern STATES = Pattern.compile("\\b(Down|Initialize|Init|Armed|Active) *+/ *+([A-Za-z]*+)");
    private static final Memo<String, PortStatus> STATUSES = new Memo<>(LinkRow::status);
    private static final Memo<PortStatus, PortStatus> SHARED = new Memo<>(status -> status);
    private static final String LINK_START = "==(";
    private static final String LINK_END = "==>";

    static @Nullable LinkRow parse(String text) {
        int start = text.indexOf(LINK_START);
        Matcher near = start > 0 ? NEAR.matcher(text.substring(0, start).strip()) : null;
        if (near == null || !near.matches()) {
            return null;
        }
        int end = text.indexOf(LINK_END, start);
        PortStatus status = STATUSES.read(text.substring(start + LINK_START.length(), end < 0 ? text.length() : end));
        String rest = end < 0 ? "" : text.substring(end + LINK_END.length()).strip();
        Matcher far = FAR.matcher(rest);
        if (!far.lookingAt()) {
            return new LinkRow(
                    end(near), rest.startsWith("(Disconnected") ? status.withRate(LinkRate.UNKNOWN) : status, null);
        }
        int hint = rest.indexOf("Could be", far.end());
        Ref peer = end(far);
        // The closing bracket with no hint before it says that the link runs at its best.
        LinkRate best = hint < 0 ? LinkRate.UNKNOWN : Rates.parse(rest.substring(hint));
        return new LinkRow(
                end(near),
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

    private static Ref end(Matcher end) {
        Integer port = Values.integer(end.group("port"));
        String external = end.group("ext").isEmpty() ? null : "ext " + end.group("ext");
        return Ports.numbered(Ref.NONE, port)
                .withLabel(port == null ? end.group("port") : external)
                .withGuid(Values.guid(end.group("guid")))
                .withLid(Values.lid(end.group("lid")))
                .withDescription(Values.words(end.group("description")));
    }
}
