package org.ibtriage.parse.envelope;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The prefixes by which launchers and parallel shells tell their processes apart. */
final class LauncherDecoders {
    /** mpirun --tag-output, torchrun, mpiexec -l and srun -l. */
    private static final Pattern RANK = Pattern.compile(
            "(?:\\[[^ \\]]*,(\\d{1,8})]<std\\w+>:|\\[rank(\\d{1,8})]:|\\[(\\d{1,8})] (?=\\D)|(\\d{1,6}): ) ?");
    /** torchrun's local rank, kubectl --prefix, Ray and docker compose. */
    private static final Pattern WORKER = Pattern.compile(
            "(?:\\[(?:[a-z_]+\\d+]:|pod/[^ \\]]+])|\\(\\w+ pid=\\d+[^)]{0,40}\\)|[\\w.-]{1,80} \\| ) ?");
    /** pdsh and clush. Drivers, interfaces and programs write "name: " too, so a host needs a digit or a stamp. */
    private static final Pattern HOST = Pattern.compile(
            "(?!(?:mlx|ib[\\dps]|en[opsx]|eth|em\\d|bond|hfi|qib|mthca|nvme|python|k?o2ib|psm|PSM|IPv|i40|CPU|slurm|host\\d:))"
                    + "((?=[A-Za-z.-]*\\d)[A-Za-z][A-Za-z0-9.-]{0,200}"
                    + "|(?!kernel:)[a-z][a-z.-]{0,60}(?=: (?:\\[ ?\\d+\\.\\d{6}]|[A-Z][a-z]{2} \\d))): (?!Rank )");

    /** The group of RANK for a bare number in brackets, which is also how programs print their pid. */
    private static final int BARE_NUMBER = 3;

    private LauncherDecoders() {}

    static boolean rank(EnvelopeCursor line) {
        boolean possible =
                line.startsWith("[") || (Character.isDigit(line.text.charAt(line.at)) && line.hasAtBlank(-1, ":"));
        Matcher label = line.format == null && possible ? line.take(RANK) : null;
        for (int group = 1; label != null && group <= label.groupCount(); group++) {
            String number = label.group(group);
            if (number != null && !(group == BARE_NUMBER && isPid(number, line))) {
                line.rank = number;
            }
        }
        return label != null;
    }

    /** A launcher puts its label before a program's stamp, and few jobs have 100,000 ranks. */
    private static boolean isPid(String number, EnvelopeCursor line) {
        return number.length() >= (line.stamp == null ? 6 : 4);
    }

    static boolean worker(EnvelopeCursor line) {
        return (line.startsWith("[") || line.startsWith("(") || line.hasAtBlank(0, " | ")) && line.take(WORKER) != null;
    }

    static boolean parallelShell(EnvelopeCursor line) {
        Matcher prefix = line.at == 0 && line.host == null && line.outerFormat == null && line.hasAtBlank(-1, ":")
                ? line.take(HOST)
                : null;
        if (prefix != null) {
            line.host = prefix.group(1);
        }
        return prefix != null;
    }
}
