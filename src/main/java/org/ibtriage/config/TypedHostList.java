package org.ibtriage.config;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names that a user abbreviated as Slurm and pdsh do: {@code cn[001-032,040],rack[1-2]sw}. A slip is refused with its
 * cause, where the reader of logs makes the best of it.
 */
final class TypedHostList {
    private static final int MOST_NAMES = 200_000;
    private static final int LONGEST_NAME = 255;
    private static final Pattern BETWEEN_COMMAS = Pattern.compile("(?:[^,\\[]++|\\[[^\\]]*+]?)++");
    private static final Pattern FIRST_BRACKETS = Pattern.compile("([^\\[\\]]*)\\[([^\\[\\]]*)](.*)");
    private static final Pattern RANGE = Pattern.compile("\\s*(\\d{1,9})(?:\\s*[-–]\\s*(\\d{1,9}))?\\s*");

    private final String list;
    private final YamlNode place;
    private final List<String> names = new ArrayList<>();

    private TypedHostList(String list, YamlNode place) {
        this.list = list;
        this.place = place;
    }

    /**
     * Every name, in lower case.
     *
     * @param place where a mistake is reported
     */
    static List<String> expand(String list, YamlNode place) {
        TypedHostList hosts = new TypedHostList(list, place);
        BETWEEN_COMMAS
                .matcher(list.toLowerCase(Locale.ROOT))
                .results()
                .map(part -> part.group())
                .filter(part -> !part.isBlank())
                .forEach(part -> hosts.add("", part.strip()));
        return hosts.names;
    }

    private void add(String prefix, String rest) {
        Matcher brackets = FIRST_BRACKETS.matcher(rest);
        if (prefix.length() > LONGEST_NAME) {
            throw mistake("has a name of more than " + LONGEST_NAME + " characters");
        } else if (brackets.matches()) {
            for (String range : brackets.group(2).split(",", -1)) {
                addRange(prefix + brackets.group(1), range, brackets.group(3));
            }
        } else if (rest.contains("[") || rest.contains("]")) {
            throw mistake("has a bracket without its partner");
        } else if (rest.contains("*")) {
            throw mistake("has a wildcard, which matches nothing here");
        } else if (names.size() == MOST_NAMES) {
            throw mistake("stands for more than " + MOST_NAMES + " names");
        } else {
            names.add(place.counted(prefix + rest));
        }
    }

    private void addRange(String prefix, String text, String rest) {
        Matcher range = RANGE.matcher(text);
        if (!range.matches()) {
            throw mistake("has \"" + text + "\" where a number or a range belongs");
        }
        int first = Integer.parseInt(range.group(1));
        int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
        if (last < first) {
            throw mistake("has a range that runs backwards");
        }
        for (int number = first; number <= last; number++) {
            String digits = Integer.toString(number);
            add(prefix + "0".repeat(Math.max(0, range.group(1).length() - digits.length())) + digits, rest);
        }
    }

    private ConfigException mistake(String problem) {
        return place.error(
                "the host list " + YamlNode.quote(list) + " " + problem + "; write it like cn[001-032,040],login1");
    }
}
