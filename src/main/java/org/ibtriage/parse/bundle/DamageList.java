package org.ibtriage.parse.bundle;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Says, within a redacted bundle, what was damaged in the original. Redaction writes a sound archive with new checksums,
 * which would otherwise pass for whole.
 */
public final class DamageList {
    public static final String FILE = "damaged.txt";

    private static final String FORMAT = "ibtriage-damage\t";
    private static final int VERSION = 1;

    private DamageList() {}

    /** The causes go by the name of a file beside the list, or of an archive that is gone. */
    public static String write(Map<String, String> causes) {
        return causes.entrySet().stream()
                .map(damage -> damage.getKey() + "\t" + damage.getValue().replaceAll("\\s+", " ") + "\n")
                .collect(Collectors.joining("", FORMAT + VERSION + "\n", ""));
    }

    public static boolean is(String text) {
        return text.startsWith(FORMAT);
    }

    /** Empty for a version that this release does not know. */
    public static Map<String, String> read(String text) {
        if (!text.lines().findFirst().orElse("").strip().equals(FORMAT + VERSION)) {
            return Map.of();
        }
        Map<String, String> causes = new LinkedHashMap<>();
        text.lines()
                .skip(1)
                .map(line -> line.split("\t", 2))
                .filter(fields -> fields.length == 2)
                .forEach(fields -> causes.put(fields[0], fields[1]));
        return causes;
    }
}
