package org.ibtriage.redact.cut;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.parse.relevance.Relevance;
import org.ibtriage.parse.relevance.WordLists;
import org.ibtriage.parse.signature.PatternSearch;
import org.ibtriage.redact.alias.Vocabulary;
import org.ibtriage.redact.text.Edit;
import org.ibtriage.redact.text.Kind;

/**
 * Finds the site's names in the free text of a line that is kept. Only their place shows them to be
 * names: behind a label, in quotation marks, or among the arguments of a command.
 */
final class LooseNames {

    private static final Set<String> SITE_LABELS = new WordLists("/redact/kept.txt").get("site-labels");

    /** An entry of a dictionary, as Python and JSON print it. */
    private static final Pattern ENTRY =
            Pattern.compile("[\"'](?<name>[\\w.-]++)[\"']: ?(?<quote>[\"'])(?<value>[^\"']++)\\k<quote>");

    private static final PatternSearch LABEL = new PatternSearch(Pattern.compile("(?<![\\w-])[A-Za-z]\\w*+(?=:? )"));

    private static final Pattern BEHIND_LABEL = Pattern.compile("(?::| is| was)? (?<value>[\\p{L}\\d][^\\s\"',;)]*+)");

    private static final Pattern QUOTED = Pattern.compile("(?<!\\w)([\"'`])(?<value>\\w[^\\s\"'`]*+)[\"'`](?!\\w)");

    /** A job's launcher in a shell's trace or at a prompt, or the shell's word on a command that a signal ended. */
    private static final Pattern COMMAND = Pattern.compile(
            "(?:^|[+$#%] )(?:\\S++ ){0,3}?\\S*?(?:srun|mpirun|mpiexec|torchrun|sbatch|python3?)(?= -| \\./| \\w++\\.py)"
                    + "|: line \\d++: ++\\d++ [A-Z][a-z]++(?: [a-z]++)?+(?: ++\\(core dumped\\))?+");

    /** Far cheaper to look for than the patterns above. */
    private static final List<String> PROGRAM_HINTS = List.of("run ", "mpiexec ", "sbatch ", "python", ": line ");

    /** Options, settings and paths are judged elsewhere, and Open MPI's parameters tell of the fabric. */
    private static final Pattern ARGUMENT =
            Pattern.compile("mca \\S++ \\S++|(?<= )(?<value>[\\p{L}\\d][^\\s=]*+)(?!=)");

    private static final Pattern HOST_LIST = Pattern.compile("[a-z][a-z-]*+\\[\\d[\\d,-]*+]");

    private final Predicate<String> isCommon;

    LooseNames(Predicate<String> isCommonWord) {
        isCommon = isCommonWord;
    }

    List<Edit> in(String line) {
        List<Edit> edits = new ArrayList<>();
        Set<Integer> entries = new HashSet<>();
        boolean hasQuotes = line.indexOf('"') >= 0 || line.indexOf('\'') >= 0 || line.indexOf('`') >= 0;
        for (Matcher entry = ENTRY.matcher(line); hasQuotes && entry.find(); ) {
            String name = entry.group("name");
            entries.add(entry.start("value"));
            if (!Relevance.isKnownSetting(name) && (isLabel(name) || isVariable(name) || isName(entry))) {
                edits.add(removed(entry));
            }
        }
        for (Matcher label = LABEL.find(line, 0); label != null; label = LABEL.find(line, label.end())) {
            String name = label.group();
            boolean setting = line.startsWith(":", label.end()) && isVariable(name) && !Relevance.isKnownSetting(name);
            if (isLabel(name) || (setting && !speaksOfFabric(name))) {
                Matcher value = BEHIND_LABEL.matcher(line).region(label.end(), line.length());
                if (value.lookingAt() && isName(value)) {
                    edits.add(removed(value));
                }
            }
        }
        for (Matcher quoted = QUOTED.matcher(line); hasQuotes && quoted.find(); ) {
            boolean ofEntry = line.startsWith(":", quoted.end()) || entries.contains(quoted.start("value"));
            if (!ofEntry && isName(quoted) && !speaksOfFabric(quoted.group("value"))) {
                edits.add(removed(quoted));
            }
        }
        edits.addAll(ofPrograms(line));
        return edits;
    }

    /** A prompt, too, may name the site's program and its arguments. */
    List<Edit> ofPrograms(String line) {
        List<Edit> edits = new ArrayList<>();
        if (PROGRAM_HINTS.stream().noneMatch(line::contains)) {
            return edits;
        }
        Matcher command = COMMAND.matcher(line);
        if (command.find()) {
            Matcher argument = ARGUMENT.matcher(line).useTransparentBounds(true);
            for (argument.region(command.end(), line.length()); argument.find(); ) {
                if (argument.start("value") >= 0 && isName(argument)) {
                    edits.add(removed(argument));
                }
            }
        }
        return edits;
    }

    /** A name with a number, as hosts have them, is left for its alias. */
    private boolean isName(Matcher found) {
        String value = found.group("value");
        String rest = SiteDetails.NUMBERED
                .matcher(HOST_LIST.matcher(value).replaceAll(""))
                .replaceAll("");
        return !value.startsWith("/")
                && !value.startsWith(Edit.REMOVED)
                && !Relevance.isKnownSetting(value)
                && Vocabulary.wordsOf(rest).stream().anyMatch(word -> word.length() > 2 && !isCommon.test(word));
    }

    private static boolean isLabel(String name) {
        String label = name.toLowerCase(Locale.ROOT);
        return SITE_LABELS.contains(label) || Relevance.isSecretWord(label.substring(label.lastIndexOf('_') + 1));
    }

    private static boolean isVariable(String name) {
        return SiteDetails.VARIABLE.matcher(name).matches();
    }

    /** As the name of a function or a status does. */
    private static boolean speaksOfFabric(String value) {
        return Vocabulary.wordsOf(value).stream().limit(1).anyMatch(Relevance::isFabricWord)
                && !value.contains("-")
                && !value.contains("/");
    }

    private static Edit removed(Matcher found) {
        return new Edit(Kind.SETTING, found.start("value"), found.end("value"), Edit.REMOVED);
    }
}
