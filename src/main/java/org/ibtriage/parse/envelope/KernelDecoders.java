package org.ibtriage.parse.envelope;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The layers that mark a line as the kernel's. */
final class KernelDecoders {
    /** The second form is that of dmesg --human. */
    private static final Pattern TAG = Pattern.compile("kernel: ?|\\[[A-Z][a-z]{2} ?\\d\\d? \\d\\d:\\d\\d] ");

    private static final Pattern FACILITY_AND_LEVEL =
            Pattern.compile("(?:kern|user|mail|daemon|auth|syslog|lpr|news|uucp|cron|authpriv|ftp|local\\d) ?:"
                    + " ?(?:emerg|alert|crit|err|warn|notice|info|debug) ?: ");
    /** Prose says "kernel:" too, so a host needs a digit. */
    private static final Pattern HOST_AND_TAG = Pattern.compile("((?=[A-Za-z.-]*\\d)[A-Za-z][\\w.-]{0,200}) kernel: ?");

    private KernelDecoders() {}

    static boolean tag(EnvelopeCursor line) {
        if (line.format != null || !(line.startsWith("k") || line.startsWith("[")) || line.take(TAG) == null) {
            return false;
        }
        if (!StampDecoders.isBracketedStampNext(line)) {
            line.format = LogFormat.KERNEL;
        }
        return true;
    }

    /** dmesg --decode; any of dmesg's stamps may follow. */
    static boolean facilityAndLevel(EnvelopeCursor line) {
        int colon = line.text.indexOf(':', line.at);
        if (!Character.isLowerCase(line.text.charAt(line.at))
                || colon < 0
                || colon > line.at + "authpriv".length()
                || line.take(FACILITY_AND_LEVEL) == null) {
            return false;
        }
        line.outerFormat = LogFormat.KERNEL;
        return true;
    }

    /** What is left of a syslog header without its stamp. */
    static boolean hostAndTag(EnvelopeCursor line) {
        boolean open = line.host == null && (line.format == null || line.format == LogFormat.KERNEL);
        Matcher header = open && line.hasAtBlank(0, " kernel:") ? line.take(HOST_AND_TAG) : null;
        if (header != null) {
            line.host = header.group(1);
            line.format = LogFormat.KERNEL;
        }
        return header != null;
    }
}
