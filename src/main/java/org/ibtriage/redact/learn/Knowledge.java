package org.ibtriage.redact.learn;

import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.ibtriage.input.InputException;
import org.ibtriage.redact.alias.NameAliases.Name;
import org.ibtriage.redact.alias.Vocabulary;
import org.ibtriage.redact.find.Search;
import org.ibtriage.redact.text.Kind;
import org.ibtriage.value.FabricSuffix;

/** The names of a site that have been met so far. It refuses what is the same everywhere, such as root and mlx5_0. */
public final class Knowledge {
    private static final int MOST_NAMES = 200_000;
    private static final int MOST_REMEMBERED = 100_000;
    private static final int MOST_SECRETS = 10_000;
    private static final int MOST_PATHS = 20_000;
    private static final int LONGEST_NAME = 255;
    private static final int SHORTEST_SECRET = 8;

    private static final Pattern NO_HOST = Pattern.compile("(?i)localhost\\d*(?:\\..*)?|none|null|unknown|n/a|all"
            + "|ip6-.*|mlx\\d.*|(?:mthca|qib|hfi1_|ipath|eth|bond|umad|uverbs|o2ib|tcp|lo|ib|port|lid|rank|ipv)\\d"
            + "|(?:ibp|ibs|en[ops]|rocep|roceo)\\d\\w*|HCA-\\d+|MF\\d|MT\\d{4,}\\w*|x86[_-]64.*|ppc64\\w*|aarch64|i[36]86"
            + "|0x\\p{XDigit}+|.*\\p{XDigit}{13}.*|\\d+x|[^a-z]*|redacted");
    private static final Pattern FABRIC_SUFFIX = Pattern.compile("(?i)[-_]" + FabricSuffix.WORD + "\\d*$");
    private static final Pattern RANGE = Pattern.compile("\\[(\\d+)[\\d,-]*]");
    private static final Pattern COMMA_OUTSIDE_BRACKETS = Pattern.compile(",(?![\\d,-]*])");
    private static final Set<String> SYSTEM_ACCOUNTS = Set.of(
            "root",
            "nobody",
            "daemon",
            "bin",
            "sys",
            "adm",
            "slurm",
            "munge",
            "unknown",
            "user",
            "none",
            "null",
            "removed",
            "postmaster",
            "systemd",
            "sshd",
            "dbus",
            "chrony",
            "polkitd",
            "postfix",
            "git");

    private final Vocabulary vocabulary;
    private final Set<Name> names = new LinkedHashSet<>();
    private final Map<Kind, Set<String>> offered = new EnumMap<>(Kind.class);
    private final Set<String> shapes = new HashSet<>();
    private final Set<String> secrets = new LinkedHashSet<>();
    private int paths;

    public Knowledge(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    public Collection<Name> names() {
        return names;
    }

    /** Values that were labelled as secret in one place, and so are secret in any. They are never stored. */
    public Collection<String> secrets() {
        return secrets;
    }

    boolean isOrdinary(String text) {
        return vocabulary.isOrdinary(text);
    }

    synchronized boolean isLikeAHost(String name) {
        return shapes.contains(Kind.HOST + Search.shape(name));
    }

    /** A word or phrase that the site lists. */
    public synchronized void word(String word) {
        names.add(new Name(Kind.WORD, word.strip()));
    }

    /** One name or several, short or full, as Slurm folds them. */
    public synchronized void hosts(String list) {
        if (isNew(Kind.HOST, list)) {
            COMMA_OUTSIDE_BRACKETS
                    .splitAsStream(list)
                    .forEach(name -> host(RANGE.matcher(name).replaceAll("$1")));
        }
    }

    private void host(String given) {
        String name = trimmed(given);
        int dot = name.indexOf('.');
        String own = dot < 0 ? name : name.substring(0, dot);
        if (name.contains(":")
                || NO_HOST.matcher(name).matches()
                || NO_HOST.matcher(own).matches()) {
            return;
        }
        add(Kind.HOST, FABRIC_SUFFIX.matcher(own).replaceFirst(""));
        if (FABRIC_SUFFIX.matcher(own).find()) {
            add(Kind.HOST, own);
        }
        if (dot > 0 && !name.endsWith(".localdomain")) {
            domain(name.substring(dot + 1));
            if (shapes.add(Kind.HOST + Search.shape(name))) {
                add(Kind.HOST, name);
            }
        }
    }

    /** A description's words together, as they stand between its quotes. */
    synchronized void phrase(String words) {
        add(Kind.HOST, trimmed(words));
    }

    synchronized void domain(String given) {
        String domain = trimmed(given).toLowerCase(Locale.ROOT);
        if (!isNew(Kind.DOMAIN, domain) || Domains.isPublic(domain)) {
            return;
        }
        List<String> labels = List.of(domain.split("\\.", -1));
        for (int first = 0; first < labels.size(); first++) {
            String rest = String.join(".", labels.subList(first, labels.size()));
            if (first + 1 < labels.size() && (first == 0 || !vocabulary.isOrdinary(labels.get(first)))) {
                add(Kind.DOMAIN, rest);
            }
            boolean top = first + 1 == labels.size() && Domains.isTopLevel(rest);
            if (!top && !vocabulary.isOrdinary(labels.get(first))) {
                add(Kind.DOMAIN, labels.get(first));
            }
        }
    }

    synchronized void user(String given) {
        String user = trimmed(given);
        if (isNew(Kind.USER, user)
                && !SYSTEM_ACCOUNTS.contains(user.toLowerCase(Locale.ROOT))
                && !NO_HOST.matcher(user).matches()) {
            add(Kind.USER, user);
        }
    }

    synchronized void path(String path) {
        if (paths < MOST_PATHS && shapes.add(Kind.PATH + Search.shape(path))) {
            paths++;
            add(Kind.PATH, trimmed(path));
        }
    }

    synchronized void job(String given) {
        String job = trimmed(given);
        if (!job.matches("(?i)bash|sh|wrap|batch|extern|sbatch|interactive|stdin|null|removed")
                && shapes.add(Kind.JOB + Search.shape(job))) {
            add(Kind.JOB, job);
        }
    }

    synchronized void serial(String given) {
        String serial = given.strip();
        if (serial.matches("(?=.*\\d)[A-Za-z0-9][\\w.-]{3,62}[A-Za-z0-9]")
                && !serial.matches("0123456789|1234567890?|0x.*|(.)\\1*|\\p{XDigit}{2}(?:-\\p{XDigit}{2}){7}")) {
            names.add(new Name(Kind.SERIAL, serial));
        }
    }

    synchronized void secret(String value) {
        String bare = value.replaceFirst("^0[xX]0*", "");
        boolean distinct = bare.length() >= SHORTEST_SECRET
                && bare.chars().anyMatch(Character::isLetter)
                && bare.chars().distinct().count() > 4
                && (!vocabulary.isOrdinary(bare) || !bare.equals(value) || bare.matches("\\p{XDigit}+"));
        if (distinct && bare.chars().anyMatch(c -> !Character.isLetter(c)) && secrets.size() < MOST_SECRETS) {
            secrets.add(bare);
            secrets.add(value);
        }
    }

    /** Spares a log's repeats the patterns. */
    synchronized boolean isNew(Kind kind, String text) {
        Set<String> known = offered.computeIfAbsent(kind, unused -> new HashSet<>());
        if (known.size() > MOST_REMEMBERED) {
            known.clear();
        }
        return known.add(text);
    }

    private void add(Kind kind, String name) {
        if (name.length() <= LONGEST_NAME && name.codePoints().anyMatch(Character::isLetter)) {
            names.add(new Name(kind, name));
            shapes.add(kind + Search.shape(name));
        }
        if (names.size() > MOST_NAMES) {
            throw new InputException("the input", "holds more than " + MOST_NAMES + " names; redact it in parts");
        }
    }

    /** From the first letter or digit to the last. */
    private static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && !Character.isLetterOrDigit(text.charAt(start))) {
            start++;
        }
        while (end > start && !Character.isLetterOrDigit(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }
}
