package org.ibtriage.parse.envelope;

import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.Stamp;

/** The layers that open with a time. What follows the time often shows the kind of log. */
final class StampDecoders {
    private static final Pattern OPENSM_THREAD =
            Pattern.compile(" ?(?:\\d{6} )?\\[[0-9A-Fa-f]{1,16}] (?=(?:0x[0-9a-f]{2} )?-> )");
    private static final Pattern UFM_EVENT = Pattern.compile(" \\[\\d+] \\[\\d+] (?:INFO|WARNING|MINOR|CRITICAL) ");
    private static final Pattern GPFS_LEVEL = Pattern.compile(": (?:\\[[A-Z]] |(?=mmfs|GPFS|VERBS))");
    private static final Pattern SLURM_STAMP = Pattern.compile("\\[\\d{4}-\\d\\d-\\d\\dT[\\d:]{8}\\.\\d{3}] ");
    private static final Pattern DMESG_STAMP = Pattern.compile("\\[[^ \\d]+ \\S+ \\d\\d? [\\d:]{8} \\d{4}]");
    private static final Pattern CONTAINER_STREAM = Pattern.compile(" std(?:out|err) [FP] ");
    private static final Pattern SECONDS =
            Pattern.compile("\\[ ?(\\+)?(\\d{1,10})\\.(\\d{6})(?: < ?[\\d.]+>)?](?:\\[ ?[CT]\\d+])?");
    private static final Pattern EPOCH = Pattern.compile("(\\d{10})\\.(\\d{6})(?= )");

    private StampDecoders() {}

    static boolean date(EnvelopeCursor line) {
        String text = line.text;
        int start = line.at;
        Dates.Found date = Dates.at(text, start);
        if (date == null) {
            return false;
        }
        line.stamped(date);
        if ((line.startsWith(" std") && line.take(CONTAINER_STREAM) != null) || openSmThread(line)) {
            return true;
        }
        if (line.startsWith(":") && line.take(GPFS_LEVEL) != null) {
            line.format = LogFormat.GPFS;
        } else if (line.startsWith(" [") && line.looksAt(UFM_EVENT)) {
            line.format = LogFormat.UFM;
        } else if (!SyslogDecoders.header(line, !(date.stamp() instanceof Stamp.Local))
                && text.startsWith(",", start + 19)) {
            // dmesg --time-format iso is alone in writing a comma and an offset.
            line.format =
                    date.stamp() instanceof Stamp.Exact && text.startsWith("T", start + 10) ? LogFormat.KERNEL : null;
        }
        return true;
    }

    static boolean bracketedDate(EnvelopeCursor line) {
        Dates.Found date = Dates.at(line.text, line.at + (line.startsWith("[ ") ? 2 : 1));
        int close = date == null ? -1 : line.text.indexOf(']', date.end());
        if (date == null || close < 0) {
            return false;
        }
        if (line.format == null && close + 1 < line.text.length()) {
            line.format =
                    line.looksAt(SLURM_STAMP) ? LogFormat.SLURM : line.looksAt(DMESG_STAMP) ? LogFormat.KERNEL : null;
        }
        line.stamped(date);
        line.at = close + 1;
        return true;
    }

    /** The kernel's uptime, or UCX's seconds since 1970. */
    static boolean seconds(EnvelopeCursor line) {
        if (line.format != null && skipPlainUptime(line)) {
            return true;
        }
        Matcher seconds = line.isLetterNext() ? null : line.take(SECONDS);
        if (seconds == null || line.format != null) {
            return seconds != null;
        }
        long whole = Long.parseLong(seconds.group(2));
        int nanos = Dates.nanos(seconds.group(3));
        if (seconds.group(2).length() == 10) {
            // Exact, so it outranks a launcher's stamp.
            line.stamp = new Stamp.Exact(Instant.ofEpochSecond(whole, nanos), null);
            return true;
        }
        if (seconds.group(1) == null) {
            Stamp uptime = new Stamp.Uptime(Duration.ofSeconds(whole, nanos));
            line.stamped(new Dates.Found(uptime, seconds.start(), line.at));
        }
        if (!SyslogDecoders.header(line, false)) {
            line.format = LogFormat.KERNEL;
        }
        return true;
    }

    /** journalctl -o short-unix. */
    static boolean epoch(EnvelopeCursor line) {
        Matcher epoch = line.text.startsWith(".", line.at + "1773064800".length()) ? line.take(EPOCH) : null;
        if (epoch == null) {
            return false;
        }
        Instant instant = Instant.ofEpochSecond(Long.parseLong(epoch.group(1)), Dates.nanos(epoch.group(2)));
        line.stamped(new Dates.Found(new Stamp.Exact(instant, null), epoch.start(), line.at));
        SyslogDecoders.header(line, false);
        return true;
    }

    static boolean openSmThread(EnvelopeCursor line) {
        if (line.format != null || (line.startsWith(" ") && line.isLetterNext()) || line.take(OPENSM_THREAD) == null) {
            return false;
        }
        line.format = LogFormat.OPENSM;
        return true;
    }

    static boolean isBracketedStampNext(EnvelopeCursor line) {
        return line.startsWith("[") && (line.looksAt(SECONDS) || Dates.at(line.text, line.at + 1) != null);
    }

    /** "[90633.588042] ", as in each of the kernel's lines in syslog, without the cost of the pattern. */
    private static boolean skipPlainUptime(EnvelopeCursor line) {
        int point = SyslogHeader.endOfDigits(line.text, line.at + 1);
        int end = SyslogHeader.endOfDigits(line.text, point + 1);
        boolean plain = point > line.at + 1
                && point <= line.at + 11
                && end > point + 1
                && line.text.charAt(point) == '.'
                && line.text.startsWith("] ", end);
        line.at = plain ? end + 1 : line.at;
        return plain;
    }
}
