package org.ibtriage.redact.cut;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.parse.relevance.Relevance;
import org.ibtriage.parse.relevance.WordLists;
import org.ibtriage.redact.alias.Vocabulary;
import org.ibtriage.redact.text.Edit;
import org.ibtriage.redact.text.Kind;
import org.ibtriage.scan.Ascii;

/** Finds what a line that is kept still tells of the site's work: paths, files, and the values of settings. */
final class SiteDetails {
    private static final WordLists LISTS = new WordLists("/redact/kept.txt");
    private static final Set<String> SYSTEM_FOLDERS = LISTS.get("system-folders");
    private static final Set<String> LIBRARIES = LISTS.get("libraries");
    private static final Set<String> ALIASED_LABELS = LISTS.get("aliased-labels");
    private static final Set<String> SITE_LABELS = LISTS.get("site-labels");

    private static final String PART = "[\\p{L}\\d_.+@%~-]";

    /** From the root, the home or this folder; behind a scheme; or relative, and known by its ending. */
    private static final Pattern PATH = Pattern.compile("(?<![\\p{L}\\d_.+@%~/<-])(?:"
            + "(?:https?|ftp)://[^\\s/\"'<>]++(?<page>/[^\\s\"'<>]++)"
            + "|(?:[a-z][a-z\\d]{1,9}:/|~[\\w.-]*+|\\.\\.?|(?<![\\])]))/(?=[\\p{L}_.])[\\p{L}\\d_.+@%~/-]++"
            + "|(?=[\\p{L}_])[\\p{L}\\d_.+/-]{1,200}\\.(?:" + String.join("|", LISTS.get("file-endings")) + ")\\b)");

    private static final Pattern ENDING =
            Pattern.compile("\\.(?:log|out|err|txt|" + String.join("|", LISTS.get("file-endings")) + ")[.\\d]*+$");
    static final Pattern NUMBERED =
            Pattern.compile("\\b(?:[a-z][a-z-]{0,15}+\\d{1,6}+|(?:0x)?(?=[a-fA-F]*+\\d)\\p{XDigit}{1,16}+)\\b");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern SEGMENT = Pattern.compile(PART + "++");

    /** A library's message names the source file that wrote it. */
    private static final Pattern SOURCE_FILE = Pattern.compile("\\w++\\.(?:c|cc|cpp|cu|h|hpp|inl)");

    private static final Pattern PROMPT_FOLDER = Pattern.compile("@[\\w.-]++ ([^\\s\\]/~]++)] ?[$#%]");
    private static final Pattern SETTING =
            Pattern.compile("(?<![\\w-])(?:--(?<option>[A-Za-z][\\w-]*+)(?:=| (?!-))|(?<name>[A-Za-z]\\w*+)=(?!=))"
                    + "(?:\"(?<quoted>[^\"]*+)\"|'(?<single>[^']*+)'|(?<bare>[^\\s\"',;)]++))");
    static final Pattern VARIABLE = Pattern.compile("[A-Z][A-Z\\d]*+_\\w++");
    private static final Pattern CONSTANT = Pattern.compile("[A-Z]++(?:_[A-Z]++){0,9}\\W*+");
    private static final Pattern NUMBER = Pattern.compile(
            "(?:0x\\p{XDigit}{1,16}+|[\\d:.]++|\\p{XDigit}{1,16}+(?:[:.]++\\p{XDigit}{1,4}+){0,19})(?:@\\w++)?\\W*+");

    private static final int LONG_HEX_DIGITS = 32;

    /** Too long for a GUID, and no GID: a key looks just like a checksum. */
    private static final Pattern LONG_HEX =
            Pattern.compile("\\b(?!fe80|fec0|0000)\\p{XDigit}{" + LONG_HEX_DIGITS + ",}+\\b");

    private final Vocabulary vocabulary;

    SiteDetails(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    /** The site's parts of each path become x, letter for letter, so that columns and wrapped lines stay whole. */
    List<Edit> paths(String line) {
        List<Edit> edits = new ArrayList<>();
        Matcher path = PATH.matcher(line).useTransparentBounds(true);
        // The pattern is slow, so it sees only the words that have a slash, or a dot before a letter.
        for (int at = 0; at < line.length(); at++) {
            if (line.charAt(at) == '/' || (line.charAt(at) == '.' && Ascii.isLetter(Ascii.at(line, at + 1)))) {
                int blank = line.indexOf(' ', at);
                path.region(line.lastIndexOf(' ', at) + 1, blank < 0 ? line.length() : blank);
                while (path.find()) {
                    crossOutPath(line, Math.max(path.start(), path.start("page")), path.end(), edits);
                }
                at = path.regionEnd();
            }
        }
        Matcher folder = PROMPT_FOLDER.matcher(line);
        if (line.indexOf('@') >= 0 && folder.find() && !isCommonSegment(folder.group(1))) {
            edits.add(crossedOut(line, folder.start(1), folder.end(1), folder.start(1)));
        }
        return edits;
    }

    private void crossOutPath(String line, int start, int end, List<Edit> edits) {
        if (SYSTEM_FOLDERS.stream().noneMatch(folder -> line.startsWith(folder, start))) {
            for (Matcher segment = SEGMENT.matcher(line).region(start, end); segment.find(); ) {
                if (!isCommonSegment(segment.group()) && !line.startsWith("://", segment.end())) {
                    edits.add(crossedOut(line, segment.start(), segment.end(), start));
                }
            }
        }
    }

    /** @param ofTool whether a tool may have printed the line, whose labels are its format and no settings */
    List<Edit> values(String line, boolean ofTool) {
        List<Edit> edits = new ArrayList<>();
        if (line.indexOf('=') >= 0 || line.contains("--")) {
            for (Matcher setting = SETTING.matcher(line); setting.find(); ) {
                String name = setting.group(setting.start("name") >= 0 ? "name" : "option");
                String group = setting.start("bare") >= 0 ? "bare" : setting.start("quoted") >= 0 ? "quoted" : "single";
                String value = setting.group(group);
                if (!value.isEmpty() && !value.startsWith(Edit.REMOVED) && isSitesValue(name, value, ofTool)) {
                    edits.add(new Edit(Kind.SETTING, setting.start(group), setting.end(group), Edit.REMOVED));
                }
            }
        }
        boolean mayHoldKey = !ofTool && hasLongWord(line);
        for (Matcher hex = LONG_HEX.matcher(line); mayHoldKey && hex.find(); ) {
            edits.add(new Edit(Kind.SECRET, hex.start(), hex.end(), "0".repeat(hex.end() - hex.start())));
        }
        return edits;
    }

    /** Far cheaper than the pattern, which most lines are spared. */
    private static boolean hasLongWord(String line) {
        int start = 0;
        for (int blank = line.indexOf(' ');
                blank >= 0 && blank - start < LONG_HEX_DIGITS;
                blank = line.indexOf(' ', start)) {
            start = blank + 1;
        }
        return line.length() - start >= LONG_HEX_DIGITS;
    }

    /** Names with a number, as hosts have them, pass among other words. */
    boolean hasOnlyCommonWords(String line) {
        List<String> words = Vocabulary.wordsOf(NUMBERED.matcher(line).replaceAll(""));
        return words.stream().allMatch(word -> word.length() < 3 || isCommon(word))
                && (!words.isEmpty() || Vocabulary.wordsOf(line).isEmpty() || line.contains("0x"));
    }

    private boolean isSitesValue(String name, String value, boolean ofTool) {
        if (Relevance.isKnownSetting(name)) {
            return false;
        }
        String label = name.toLowerCase(Locale.ROOT);
        if (VARIABLE.matcher(name).matches()) {
            return !ofTool || !NUMBER.matcher(value).matches();
        }
        return !ofTool
                && !ALIASED_LABELS.contains(label)
                && (SITE_LABELS.contains(label)
                        || !(value.startsWith("/")
                                || NUMBER.matcher(value).matches()
                                || CONSTANT.matcher(value).matches()
                                || Vocabulary.wordsOf(value).stream()
                                        .allMatch(word -> word.length() < 3 || isCommon(word))));
    }

    private boolean isCommonSegment(String segment) {
        return SOURCE_FILE.matcher(segment).matches()
                || Vocabulary.wordsOf(segment).stream()
                        .allMatch(word -> isCommon(word) || (word.length() < 3 && word.length() < segment.length()));
    }

    boolean isCommon(String word) {
        return vocabulary.lists(word) || Relevance.isFabricWord(word) || LIBRARIES.contains(word);
    }

    /** A file keeps its ending. */
    private static Edit crossedOut(String line, int start, int end, int from) {
        Matcher ending = ENDING.matcher(line).region(start, end);
        int stem = ending.find() ? ending.start() : end;
        return new Edit(
                Kind.PATH,
                start,
                stem,
                LETTER.matcher(line.substring(start, stem)).replaceAll("x"),
                from,
                end);
    }
}
