package org.ibtriage.parse.log;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.Stamp;
import org.ibtriage.observation.UsedLines;
import org.ibtriage.parse.envelope.Dates;
import org.ibtriage.parse.envelope.Envelope;
import org.ibtriage.parse.envelope.LogFormat;
import org.ibtriage.parse.signature.Blanks;
import org.ibtriage.parse.signature.LineMatcher;
import org.ibtriage.parse.signature.Recognition;
import org.ibtriage.parse.signature.Signature;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.parse.text.Line;
import org.ibtriage.value.Citation;
import org.jspecify.annotations.Nullable;

/** Reads one file as a log, or as several logs pasted together. Feed it lines, then call {@link #finish}. */
public final class LogScanner {
    /** A longer line is matched in pieces. */
    public static final int LONGEST_LINE = 16_384;
    /** How many runs of repeats one file may keep: about 40 MB with their quotations. */
    private static final int MOST_RUNS = 20_000;

    /** "slurmstepd-cn01: " looks like the prefix of a parallel shell. */
    private static final String SLURM_PREFIX = "slurmstepd-";

    private static final Set<EventKind> FACTS = EnumSet.of(EventKind.JOB_FACT, EventKind.PLACEMENT);
    private static final Pattern LAST_REPEATED = Pattern.compile("last message repeated (\\d{1,9}) times?");

    private final LineMatcher matcher;
    private final String file;
    private final BitSet usedLines = new BitSet();
    private final @Nullable String fileHost;
    private final MessageCounts tally;
    private final OpenMessages open;
    private final OldestFirst order = new OldestFirst(line -> readInOrder(line, recognise(line.text())));
    private final Map<LogFormat, Log> logs = new EnumMap<>(LogFormat.class);
    private final Deque<Citation> recentLines = new ArrayDeque<>();
    private final Deque<MessageContext> lackingContext = new ArrayDeque<>();
    /** Counts lines as they are fed, since a flattened log has them all under one number. */
    private long position;

    private @Nullable String caveat;

    /** @param host whose log this is, if the path or the manifest says */
    public LogScanner(Signatures signatures, String file, @Nullable String host) {
        this(signatures, file, host, MOST_RUNS);
    }

    LogScanner(Signatures signatures, String file, @Nullable String host, int mostRuns) {
        this.matcher = new LineMatcher(signatures);
        this.file = file;
        this.fileHost = host;
        this.tally = new MessageCounts(mostRuns);
        this.open = new OpenMessages(tally);
    }

    public void accept(Line line) {
        String text = line.text();
        if (text.length() <= LONGEST_LINE) {
            read(line, recognise(text));
            return;
        }
        // A progress display makes an endless line, with a message somewhere in it.
        Citation place = line.citation();
        for (int from = 0; from < text.length(); from += LONGEST_LINE) {
            String piece = text.substring(from, Math.min(text.length(), from + LONGEST_LINE));
            Citation quote = new Citation(file, place.line(), place.endLine(), piece, List.of());
            accept(new Line(piece, quote, line.host(), line.clock(), line.command()));
        }
    }

    /** The numbers of the lines that belong to messages. Ask after {@link #finish}. */
    public BitSet usedLines() {
        return usedLines;
    }

    /** One section for each kind of log found; none if the file is no log. */
    public List<Section> finish() {
        order.release();
        open.closeAll();
        List<Section> sections = new ArrayList<>();
        Log switches = logs.get(LogFormat.SWITCH);
        for (Log log : logs.values()) {
            List<Observation> events = tally.events(log.format);
            boolean onlySwitches = log.format == LogFormat.SYSLOG && switches != null && log.handOver(switches);
            if (log.isRecognised() && !(onlySwitches && events.isEmpty())) {
                sections.add(log.section(fileHost, events));
            }
        }
        return sections;
    }

    /** What could not be read, in words for the list of inputs: dates that are ambiguous, or rows without a host. */
    public Optional<String> caveat() {
        return Optional.ofNullable(caveat);
    }

    public Recognition recognise(String line) {
        return matcher.read(line);
    }

    /** For a line that was matched beforehand. */
    public void read(Line line, Recognition recognition) {
        if (!order.holds(line, recognition)) {
            readInOrder(line, recognition);
        }
    }

    /** Takes a line that says nothing itself, as the context of the messages around it. */
    public void neighbour(Citation line) {
        remember(advance(line));
    }

    private Citation advance(Citation line) {
        position++;
        open.closeBefore(position);
        Citation quote = MessageContext.shortened(line);
        while (!lackingContext.isEmpty()
                && position - lackingContext.getFirst().position > MessageContext.CONTEXT_LINES) {
            lackingContext.removeFirst();
        }
        for (MessageContext passage : lackingContext) {
            passage.addContext(quote);
        }
        return quote;
    }

    private void readInOrder(Line line, Recognition recognition) {
        Citation quote = advance(line.citation());
        Envelope envelope = recognition.envelope();
        OpenMessages.Choice choice = open.choose(recognition, position);
        if (choice == null) {
            readUnknown(line, recognition, quote);
        } else {
            readKnown(line, envelope, quote, choice);
        }
        remember(quote);
    }

    /** Takes the time and host of a line that was passed over. */
    public void cover(Line line) {
        Envelope envelope = Envelope.of(Blanks.squeeze(line.text()));
        cover(line, envelope, envelope.format());
    }

    /** Tells of lines that were passed over, and gives the last of them as context. */
    public void skipped(long count, List<Citation> last) {
        position += count;
        last.forEach(line -> remember(MessageContext.shortened(line)));
    }

    /** Whether the next line is needed whatever it says: as context, or to be turned around. */
    public boolean needsNextLine() {
        return order.isHolding()
                || (!lackingContext.isEmpty()
                        && position - lackingContext.getLast().position < MessageContext.CONTEXT_LINES);
    }

    /** Whether a {@link #neighbour} will not do, since the log may have to be turned around. */
    public boolean needsWholeLine() {
        return order.isHolding();
    }

    /** Whether the lines around this one may be shown with it. */
    public boolean quotesNeighbours(Recognition line) {
        for (Recognition.Match match : line.matches()) {
            Signature signature = match.candidate().signature();
            if (hasContext(signature, formatOf(line.envelope(), signature))) {
                return true;
            }
        }
        return line.countsRepeats() || order.isHolding();
    }

    /** Each of a job's ranks states several facts, whose neighbours tell a reader nothing. Nor do those of chatter. */
    private static boolean hasContext(Signature signature, LogFormat format) {
        return !FACTS.contains(signature.kind()) && !MessageCounts.isChatter(signature, format);
    }

    private void readUnknown(Line line, Recognition recognition, Citation quote) {
        Envelope envelope = recognition.envelope();
        LogClock.Moment moment = cover(line, envelope, envelope.format());
        if (recognition.countsRepeats()) {
            Matcher repeated = LAST_REPEATED.matcher(envelope.message());
            Message message = repeated.lookingAt() ? open.justBefore(position) : null;
            if (message != null && !Message.differ(message.writer, envelope.host())) {
                message.count += Long.parseLong(repeated.group(1));
                message.last = passage(quote, moment);
                UsedLines.mark(usedLines, quote.line(), quote.endLine());
            }
        }
    }

    private void readKnown(Line line, Envelope envelope, Citation quote, OpenMessages.Choice choice) {
        Recognition.Match match = choice.match();
        Message message = choice.continued();
        Map<String, String> values = match.values();
        if (message == null && !match.candidate().part().alone()) {
            cover(line, envelope, envelope.format());
            return;
        }
        if (match.candidate().signature().kind() != null) {
            UsedLines.mark(usedLines, quote.line(), quote.endLine());
        }
        LogFormat format = formatOf(envelope, match.candidate().signature());
        String writer = writer(line, envelope, format);
        if (writer == null && format == LogFormat.SYSLOG && envelope.stamp() == null && !envelope.fromStore()) {
            writer = log(format).lastHost();
        }
        LogClock.Moment moment = cover(line, envelope, format);
        if (writer == null
                && envelope.fromStore()
                && !values.containsKey("host")
                && !log(format)
                        .admitsFromUnknownHost(match.candidate().signature().kind())) {
            caveat = caveat != null
                    ? caveat
                    : "line " + quote.line() + ": the row names no host, so link changes and"
                            + " restarts in such rows could not be followed; export the host's field too";
            return;
        }
        if (format == LogFormat.JOB && values.containsKey("host")) {
            log(format).saw(values.get("host"), line.clock());
        }
        if (envelope.rank() != null && format == LogFormat.JOB) {
            values = Message.joined(values, Map.of("rank", envelope.rank()));
        }
        if (message != null) {
            message.values = Message.joined(message.values, values);
            message.first.extend(position, quote);
            message.first.moment = !message.first.moment.isDated() && moment.isDated() ? moment : message.first.moment;
            message.lastPart = match.lastPart();
            message.writer = message.writer == null ? writer : message.writer;
        } else if (match.candidate().signature().kind() != null) {
            MessageContext place = hasContext(match.candidate().signature(), format)
                    ? passage(quote, moment)
                    : new MessageContext(position, quote, moment);
            message = new Message(match.candidate(), format, values, writer, envelope.repeats(), place);
            message.lastPart = match.lastPart();
            open.add(message);
        }
    }

    /** Syslog carries anyone's messages. Elsewhere the signature knows better than a stamp that many programs use. */
    private static LogFormat formatOf(Envelope envelope, Signature signature) {
        LogFormat format = envelope.format();
        boolean carries = format == LogFormat.SYSLOG || format == LogFormat.SWITCH;
        return format != null && signature.log() != LogFormat.SWITCH && (carries || format.kind == signature.log().kind)
                ? format
                : signature.log();
    }

    /** A job is started from a prompt on one host and runs on others, so that host is no witness. */
    private @Nullable String writer(Line line, Envelope envelope, LogFormat format) {
        if (envelope.host() != null) {
            return envelope.host();
        }
        if (format == LogFormat.JOB && line.command() != null) {
            return null;
        }
        String host = line.host() != null ? line.host() : fileHost;
        return host != null && host.startsWith(SLURM_PREFIX) ? host.substring(SLURM_PREFIX.length()) : host;
    }

    /** @param known null for a line of no evident kind, which can only lend its date to a job's output */
    private LogClock.Moment cover(Line line, Envelope envelope, @Nullable LogFormat known) {
        Log log = log(known == null ? LogFormat.JOB : known);
        if (known != null) {
            log.saw(writer(line, envelope, known), line.clock());
        }
        Stamp stamp = envelope.stamp();
        String ambiguous = envelope.ambiguousDate();
        if (stamp == null && ambiguous == null && log.format == LogFormat.JOB) {
            Dates.Found date = Dates.carried(envelope.message());
            if (date != null && LogClock.known(date.stamp())) {
                stamp = date.stamp();
            } else if (date != null) {
                ambiguous = envelope.message().substring(date.start(), date.end());
            }
        }
        if (ambiguous != null && caveat == null) {
            caveat = "line " + line.citation().line() + ": the date " + ambiguous
                    + " could be day first or month first, so dates like it were not used";
        }
        return stamp == null ? log.clock.undated(line.clock()) : log.clock.dated(stamp);
    }

    private MessageContext passage(Citation quote, LogClock.Moment moment) {
        MessageContext passage = new MessageContext(position, quote, moment);
        for (Citation line : recentLines) {
            passage.addContext(line);
        }
        lackingContext.addLast(passage);
        return passage;
    }

    private void remember(Citation line) {
        if (recentLines.size() == MessageContext.CONTEXT_LINES) {
            recentLines.removeFirst();
        }
        recentLines.addLast(line);
    }

    private Log log(LogFormat format) {
        Log known = logs.get(format);
        return known != null ? known : logs.computeIfAbsent(format, Log::new);
    }
}
