package org.ibtriage.parse.tool.diags;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ibtriage.parse.tool.CounterNames;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Guid;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/**
 * {@code GUID 0x... port 3: [Name == 5] [Name == 7 (7.000)]}, a row of ibqueryerrors.
 *
 * @param guid null in the oldest form, which has only the port number
 */
record ErrorRow(@Nullable Guid guid, int port, String counters) {
    private static final int PORT_DIGITS = 3;
    private static final int MOST_DIGITS = 20;

    /** With --details the tool decodes the kinds of discard with the names of the kinds of receive error. */
    private static final Map<String, Counter> MISLABELLED_DISCARDS = Map.of(
            "PortLocalPhysicalErrors", Counter.INACTIVE_DISCARDS,
            "PortMalformedPktErrors", Counter.NEIGHBOR_MTU_DISCARDS,
            "PortBufferOverrunErrors", Counter.SWITCH_LIFETIME_DISCARDS,
            "PortDLIDMappingErrors", Counter.HEAD_OF_QUEUE_DISCARDS);

    private record Field(String name, String digits, boolean rounded) {}

    static @Nullable ErrorRow parse(String text) {
        Cursor row = new Cursor(text);
        String guid = null;
        if (row.keyword("GUID")) {
            guid = row.take("0x") ? row.hexDigits() : "";
            if (guid.isEmpty() || !row.blanks() || !row.keyword("port")) {
                return null;
            }
        }
        String port = row.take("ALL") ? Integer.toString(Ports.ALL) : row.digits();
        if (port.isEmpty() || port.length() > PORT_DIGITS || !row.take(':')) {
            return null;
        }
        row.blanks();
        int counters = row.position();
        String name = row.take('[') ? row.word() : "";
        return !name.isEmpty() && name.indexOf('/') < 0 && row.blanks() && row.take("== ")
                ? new ErrorRow(Values.guid(guid), Integer.parseInt(port), text.substring(counters))
                : null;
    }

    boolean isCut() {
        return !counters.endsWith("]");
    }

    List<Reading> readings(Citation citation) {
        List<Reading> readings = new ArrayList<>();
        boolean afterDiscards = false;
        for (int open = counters.indexOf('['); open >= 0; open = counters.indexOf('[', open + 1)) {
            Field field = field(open + 1);
            if (field == null) {
                continue;
            }
            Counter counter =
                    CounterNames.find(field.name).orElse(afterDiscards ? MISLABELLED_DISCARDS.get(field.name) : null);
            // The mislabelling goes both ways: discard names after PortRcvErrors hold kinds of receive error.
            if (counter == null || (counter.group() == Counter.Group.DETAIL && !afterDiscards)) {
                continue;
            }
            if (counter.group() != Counter.Group.DETAIL) {
                afterDiscards = counter == Counter.XMIT_DISCARDS;
            }
            long value = Values.count(field.digits);
            readings.add(new Reading(counter, value, isWide(counter, value, field.rounded), citation));
        }
        return readings;
    }

    /** "Name == 5]" or "Name == 7 (7.000)]". A pattern would take a third of the time of a large fabric's parsing. */
    private @Nullable Field field(int start) {
        int close = counters.indexOf(']', start);
        int equals = counters.indexOf(" == ", start);
        if (equals < 0 || close < equals) {
            return null;
        }
        int first = equals + " == ".length();
        while (counters.charAt(first) == ' ') {
            first++;
        }
        int sign = counters.charAt(first) == '-' ? 1 : 0;
        int end = first + sign;
        while (counters.charAt(end) >= '0' && counters.charAt(end) <= '9') {
            end++;
        }
        boolean rounded = counters.charAt(close - 1) == ')'
                && (counters.startsWith(" (", end)
                        || counters.substring(end, close).stripLeading().startsWith("("));
        String name = counters.substring(start, equals).stripTrailing();
        int digits = end - first - sign;
        return digits == 0 || digits > MOST_DIGITS || (end < close && !rounded) || name.indexOf('[') >= 0
                ? null
                : new Field(name, counters.substring(first, end), rounded);
    }

    /** A rounded figure follows every wide error counter, but traffic counters of either width. */
    private boolean isWide(Counter counter, long value, boolean rounded) {
        return value > counter.ceiling()
                || (counter.group() == Counter.Group.TRAFFIC ? counters.contains("castXmitPkts") : rounded);
    }
}
