package org.ibtriage.parse.relevance;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.ibtriage.parse.envelope.Envelope;
import org.ibtriage.parse.envelope.LogFormat;
import org.ibtriage.parse.signature.Blanks;

/**
 * Judges a line by its own words: whether it speaks of RDMA, MPI, a GPU's error or a job's failure. The lines that the
 * reader used bear on the fabric anyway, and need no judging.
 */
public final class Relevance {
    private enum Sense {
        FABRIC,
        SUBJECT,
        TROUBLE,
        SECRET
    }

    private static final WordLists LISTS = new WordLists("/relevance/words.txt");
    private static final Map<String, Sense> SENSES = new HashMap<>();
    private static final Set<String> PRIVATE_PROGRAMS = LISTS.get("private");
    private static final Set<String> SETTINGS = LISTS.get("settings");

    private static final int MOST_TAGS = 3;

    private static final Set<String> PRIVATE_SETTINGS = LISTS.get("private-settings");

    private static final Pattern VARIABLE = Pattern.compile("\\b([A-Z][A-Z\\d]*+_\\w++)=|://[^\\s/]*@");
    /** The path of a library's source says which library wrote the line. */
    private static final Pattern SOURCE_LINE = Pattern.compile("\\.(?:c|cc|cpp|cu):\\d++:");

    private static final Pattern EXCEPTION = Pattern.compile("[a-z](?:Error|Exception):");

    static {
        for (Sense sense : Sense.values()) {
            LISTS.get(sense.name().toLowerCase(Locale.ROOT)).forEach(word -> SENSES.put(word, sense));
        }
    }

    private Relevance() {}

    /** Judges a line whose blanks have been squeezed. */
    public static boolean bearsOnFabric(String line, Envelope envelope) {
        return bearsOnFabric(envelope, senses(line, envelope)) && !isPrivate(line);
    }

    private static boolean bearsOnFabric(Envelope envelope, Set<Sense> senses) {
        return senses.contains(Sense.FABRIC)
                || (senses.contains(Sense.SUBJECT) && senses.contains(Sense.TROUBLE))
                || envelope.format() == LogFormat.OPENSM;
    }

    /** Whether the line has a word of the field, with or without one for trouble. */
    static boolean speaksOfFabric(String line, Envelope envelope) {
        return senses(line, envelope).contains(Sense.FABRIC);
    }

    /** Whether the line alone makes its file a log worth reading. */
    public static boolean tellsOfFabricTrouble(String line, Envelope envelope) {
        Set<Sense> senses = senses(line, envelope);
        return senses.contains(Sense.FABRIC) && senses.contains(Sense.TROUBLE) && !isPrivate(line);
    }

    /** Whether a report may show the line beside one that it cites: redaction would keep it, and take no secret out. */
    public static boolean mayBeShown(String text) {
        String line = Blanks.squeeze(text);
        if (isPrivate(line)) {
            return false;
        }
        Envelope envelope = Envelope.of(line);
        Set<Sense> senses = senses(line, envelope);
        return bearsOnFabric(envelope, senses)
                && !senses.contains(Sense.SECRET)
                && VARIABLE.matcher(line)
                        .results()
                        .allMatch(set -> set.group(1) != null && isKnownSetting(set.group(1)));
    }

    /** Whether the setting belongs to a stack that ibtriage knows, so that its value tells of the fabric. */
    public static boolean isKnownSetting(String name) {
        return SETTINGS.stream().anyMatch(name::startsWith) && !PRIVATE_SETTINGS.contains(name);
    }

    public static boolean isSecretWord(String word) {
        return SENSES.get(word) == Sense.SECRET;
    }

    public static boolean isFabricWord(String word) {
        return SENSES.get(word) == Sense.FABRIC;
    }

    /** Whether a program wrote the line that records logins, mail or what people typed. */
    private static boolean isPrivate(String line) {
        // The kernel passes on the lines of audit, and a parallel shell puts a host in front.
        int colon = line.indexOf(": ");
        for (int tags = 0; tags < MOST_TAGS && colon >= 0; tags++, colon = line.indexOf(": ", colon + 1)) {
            String tag = line.substring(line.lastIndexOf(' ', colon) + 1, colon).toLowerCase(Locale.ROOT);
            int end = 0;
            while (end < tag.length() && (end == 0 ? "[/(" : "[/(-").indexOf(tag.charAt(end)) < 0) {
                end++;
            }
            if (PRIVATE_PROGRAMS.contains(tag.substring(0, end))) {
                return true;
            }
        }
        return false;
    }

    /** Neither the host's name nor a path says what a line is about. */
    private static Set<Sense> senses(String line, Envelope envelope) {
        Set<Sense> senses = EnumSet.noneOf(Sense.class);
        String host = envelope.host();
        for (int start = 0; start < line.length(); ) {
            int blank = line.indexOf(' ', start);
            int end = blank < 0 ? line.length() : blank;
            boolean isHost = host != null && end - start <= host.length() + 1 && line.startsWith(host, start);
            if (!isHost) {
                addWords(line, start, end, senses);
            }
            start = end + 1;
        }
        if (senses.contains(Sense.TROUBLE)
                && (line.contains("Error:") || line.contains("Exception:"))
                && EXCEPTION.matcher(line).find()) {
            senses.add(Sense.SUBJECT);
        }
        return senses;
    }

    private static void addWords(String line, int from, int to, Set<Sense> senses) {
        for (int at = from; at < to; at++) {
            int start = at;
            while (at < to && Character.isLetterOrDigit(line.charAt(at))) {
                at++;
            }
            if (at > start && Character.isLetter(line.charAt(start))) {
                boolean inName = (start > from && "-=".indexOf(line.charAt(start - 1)) >= 0)
                        || (at + 1 < to && line.charAt(at) == '-');
                addToken(line, start, at, inName, senses);
            } else if (at == start
                    && opensPath(line, at)
                    && !SOURCE_LINE.matcher(line).region(at, to).find()) {
                return;
            }
        }
    }

    private static boolean opensPath(String line, int at) {
        return line.charAt(at) == '/'
                && !line.startsWith("/sys/", at)
                && !line.startsWith("/dev/", at)
                && (at == 0 || " \"'=:(.~".indexOf(line.charAt(at - 1)) >= 0);
    }

    private static void addToken(String line, int start, int end, boolean inName, Set<Sense> senses) {
        int last = end;
        while (Character.isDigit(line.charAt(last - 1))) {
            last--;
        }
        add(line.substring(start, last), inName, senses);
        int part = start;
        Set<Sense> parts = EnumSet.noneOf(Sense.class);
        for (int at = start + 1; at < last; at++) {
            if (Character.isDigit(line.charAt(at))) {
                // Random text holds short words by chance.
                return;
            }
            if (Character.isUpperCase(line.charAt(at)) && Character.isLowerCase(line.charAt(at - 1))) {
                add(line.substring(part, at), inName || at - part < 3, parts);
                part = at;
            }
        }
        if (part > start) {
            add(line.substring(part, last), inName || last - part < 3, parts);
            senses.addAll(parts);
        }
    }

    private static void add(String word, boolean inName, Set<Sense> senses) {
        Sense sense = SENSES.get(word.toLowerCase(Locale.ROOT));
        if (sense != null) {
            senses.add(sense == Sense.FABRIC && inName ? Sense.SUBJECT : sense);
        }
    }
}
