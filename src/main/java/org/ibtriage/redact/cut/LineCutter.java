package org.ibtriage.redact.cut;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.observation.Stamp;
import org.ibtriage.parse.envelope.Envelope;
import org.ibtriage.parse.envelope.LogFormat;
import org.ibtriage.parse.relevance.Relevance;
import org.ibtriage.parse.signature.Blanks;
import org.ibtriage.parse.signature.LineMatcher;
import org.ibtriage.parse.signature.Recognition;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.redact.alias.Vocabulary;
import org.ibtriage.redact.cut.LineUses.Use;
import org.ibtriage.redact.text.Edit;

/** Gives what is left of single lines: one that bears on the fabric loses the site's details, any other its text. */
public final class LineCutter {
    /** A longer line may be many that lost their line ends. */
    private static final int LONGEST_SINGLE = 160;

    /** No known message has more paths and settings, and each costs a trial. */
    private static final int MOST_TRIED = 100;

    private static final String REPEATED = "last message repeated";
    private static final Pattern TIME = Pattern.compile(":\\d\\d:\\d\\d");
    private static final Pattern NO_TEXT = Pattern.compile("[\\p{Punct}\\s]*+");

    /** A label and its value as tools print them: indented, or set in a column. */
    private static final Pattern FIELD = Pattern.compile(
            "[> ]*+\t|[> ]*+\"[^\"]++\" ?:|(?:>* {2}|[^:]{1,60}  ).{0,60}:|[^:]{1,60}:(?:\\.\\.|\u2026|  )");

    private static final Pattern PROMPT =
            Pattern.compile("[> ]*+(?!==>).{0,300}?(?:[$#%]|[^-=> ] ?>)(?: ++|(?=[a-z./]))");
    private static final Pattern LEAD_IN = Pattern.compile("^([> ]*+)[A-Z][a-z]*+ .*:\\s*$");

    private final Signatures signatures;

    @SuppressWarnings("ThreadLocalUsage") // The workers end with the redaction.
    private final ThreadLocal<LineMatcher> matchers;

    private final SiteDetails details;
    private final LooseNames looseNames;
    private final Consumer<List<Edit>> made;
    private final boolean wholeTools;
    private final LongAdder kept = new LongAdder();
    private final LongAdder blanked = new LongAdder();

    /**
     * @param wholeTools whether a tool's output keeps even its paths
     * @param made is told of the details that each line lost, on the thread that cut it
     */
    public LineCutter(Signatures signatures, Vocabulary vocabulary, boolean wholeTools, Consumer<List<Edit>> made) {
        this.wholeTools = wholeTools;
        this.signatures = signatures;
        this.matchers = ThreadLocal.withInitial(() -> new LineMatcher(signatures));
        this.details = new SiteDetails(vocabulary);
        this.looseNames = new LooseNames(details::isCommon);
        this.made = made;
    }

    public long linesKept() {
        return kept.sum();
    }

    public long linesBlanked() {
        return blanked.sum();
    }

    /** For a text that is kept in any case. */
    public String withoutPaths(String text) {
        return edited(text, details.paths(text));
    }

    /** @param line without its line end */
    String cut(String line, Use use) {
        if (use == Use.TOOL) {
            return message(line, use);
        }
        if (line.indexOf('\r') >= 0) {
            return Stream.of(line.split("\r", -1))
                    .map(piece -> cutPiece(piece, use))
                    .collect(Collectors.joining("\r"));
        }
        List<Integer> starts = line.length() > LONGEST_SINGLE
                        && TIME.matcher(line).results().limit(2).count() > 1
                ? stampedStarts(line)
                : List.of();
        if (starts.isEmpty()) {
            return message(line, use);
        }
        List<String> left = new ArrayList<>();
        for (int i = 0; i <= starts.size(); i++) {
            String piece =
                    line.substring(i == 0 ? 0 : starts.get(i - 1), i < starts.size() ? starts.get(i) : line.length());
            Use pieceUse = useOfPiece(piece, use);
            left.add(message(piece.stripTrailing(), pieceUse));
        }
        return String.join(" ", left);
    }

    /** A progress display, a paste or an export puts many messages on one line, and none vouches for the others. */
    String cutPiece(String piece, Use ofLine) {
        return cut(piece.replace('\r', ' '), useOfPiece(piece, ofLine));
    }

    /** The reader may take a sentence below a log's line for the wrapped end of that line, and draw nothing from it. */
    boolean addsNothingTo(String above, String line) {
        if (line.length() >= above.length()) {
            return false;
        }
        Recognition alone = read(line);
        if (alone.envelope().stamp() != null || !alone.matches().isEmpty()) {
            return false;
        }
        Recognition whole = read(above);
        List<Recognition.Match> glued = read(above + line).matches();
        return whole.envelope().stamp() != null
                && !whole.matches().isEmpty()
                && whole.matches().equals(read(above + " " + line).matches())
                && (glued.isEmpty() || glued.equals(whole.matches()))
                && !line.contains(REPEATED);
    }

    private Recognition read(String line) {
        return matchers.get().read(line);
    }

    private Use useOfPiece(String piece, Use ofLine) {
        return ofLine == Use.MESSAGE && read(piece).matches().isEmpty() && !piece.contains(REPEATED)
                ? Use.NONE
                : ofLine;
    }

    /** Where a log's further lines begin within this one. */
    private List<Integer> stampedStarts(String line) {
        return signatures.messageStarts(line).stream()
                .filter(start -> start > 0
                        && !line.substring(0, Math.min(start, LONGEST_SINGLE)).isBlank())
                .filter(start -> {
                    Envelope envelope = Envelope.of(
                            Blanks.squeeze(line.substring(start, Math.min(line.length(), start + LONGEST_SINGLE))));
                    return envelope.stamp() != null && envelope.host() != null;
                })
                .toList();
    }

    private String message(String line, Use use) {
        if (NO_TEXT.matcher(line).matches()) {
            return line;
        }
        if (use == Use.TOOL) {
            return toolLine(line);
        }
        if (use == Use.HEADING || use == Use.IDLE_HEADING) {
            String heading = heading(line, use);
            return kept(heading, false, looseNames.ofPrograms(heading));
        }
        String text = Blanks.squeeze(line);
        Envelope envelope = Envelope.of(text);
        if (text.startsWith("{\"") && !text.endsWith(envelope.message())) {
            // A row of an export amid other lines.
            return message(plainRow(envelope), use);
        }
        if (envelope.stamp() == null && isRestOfOutput(line, use)) {
            return toolLine(line);
        }
        if (Relevance.bearsOnFabric(text, envelope) || (use == Use.MESSAGE && !isRoutine(line))) {
            // OpenSM quotes the descriptions of nodes, and a message's further lines name hosts. Those get aliases.
            boolean namesParts =
                    envelope.format() == LogFormat.OPENSM || (use == Use.MESSAGE && !signatures.matches(text));
            return kept(line, false, namesParts ? looseNames.ofPrograms(line) : looseNames.in(line));
        }
        blanked.increment();
        return BlankLine.of(text, envelope);
    }

    private static String plainRow(Envelope row) {
        String time = row.stamp() instanceof Stamp.Exact exact ? exact.instant() + " " : "";
        return time
                + (row.host() == null ? "" : "{host=\"" + row.host() + "\"} ")
                + row.message().replace("{\"", "{ \"");
    }

    private String toolLine(String line) {
        kept.add(wholeTools ? 1 : 0);
        return wholeTools ? line : kept(line, true, List.of());
    }

    /** A parser takes only the lines that it needs. A mail has sentences between two outputs, in other words. */
    private boolean isRestOfOutput(String line, Use use) {
        return (use == Use.WITHIN_TOOL && FIELD.matcher(line).lookingAt())
                || ((use == Use.WITHIN_TOOL || use == Use.BESIDE_TOOL) && details.hasOnlyCommonWords(line));
    }

    /** What was typed at a prompt stays if the reader had any use for it. */
    private String heading(String line, Use use) {
        Matcher prompt = PROMPT.matcher(line);
        if (!prompt.lookingAt()) {
            return LEAD_IN.matcher(line).replaceFirst("$1Other output follows here:");
        }
        String typed = Blanks.squeeze(line.substring(prompt.end()));
        boolean needed = use == Use.HEADING
                || details.hasOnlyCommonWords(typed)
                || Relevance.bearsOnFabric(typed, Envelope.of(typed));
        return needed ? line : prompt.group() + Edit.REMOVED;
    }

    private boolean isRoutine(String line) {
        List<Recognition.Match> matches = read(line).matches();
        return !matches.isEmpty()
                && matches.stream()
                        .allMatch(match -> match.candidate().signature().kind() == null);
    }

    /** Whatever a signature reads in the line stays, so that a new signature needs no rule here. */
    private String kept(String line, boolean ofTool, List<Edit> names) {
        kept.increment();
        List<Edit> edits = new ArrayList<>(details.paths(line));
        edits.addAll(details.values(line, ofTool));
        edits.addAll(names);
        if (edits.isEmpty()) {
            return line;
        }
        List<Object> meaning = edits.size() > MOST_TRIED ? List.of() : meaning(line);
        if (!meaning.isEmpty() && !meaning(edited(line, edits)).equals(meaning)) {
            List<Edit> harmless = new ArrayList<>();
            for (Edit edit : edits) {
                harmless.add(edit);
                if (!meaning(edited(line, harmless)).equals(meaning)) {
                    harmless.remove(harmless.size() - 1);
                }
            }
            edits = harmless;
        }
        made.accept(edits);
        return edited(line, edits);
    }

    /** The signatures that fit, and their fields but for paths and free text. */
    private List<Object> meaning(String line) {
        List<Object> meaning = new ArrayList<>();
        for (Recognition.Match match : read(line).matches()) {
            Map<String, String> fields = new HashMap<>(match.values());
            fields.replaceAll((name, value) -> value.contains("/") || value.contains(" ") ? "" : value);
            meaning.add(List.of(match.candidate().signature().id(), match.lastPart(), fields));
        }
        return meaning;
    }

    private static String edited(String line, List<Edit> edits) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Edit edit : edits.stream()
                .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(edit -> -edit.end()))
                .toList()) {
            if (edit.start() >= done) {
                result.append(line, done, edit.start()).append(edit.replacement());
                done = edit.end();
            }
        }
        return result.append(line, done, line.length()).toString();
    }
}
