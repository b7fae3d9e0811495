package org.ibtriage.parse.envelope;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.ibtriage.input.Limits;
import org.ibtriage.observation.Event;
import org.ibtriage.observation.EventKind;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.Stamp;
import org.ibtriage.parse.envelope.Exports.Entry;
import org.ibtriage.parse.log.LogScanner;
import org.ibtriage.parse.log.Logs;
import org.ibtriage.parse.read.FileContent;
import org.ibtriage.parse.read.Texts;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.parse.text.Line;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogExportTest {
    private static final String DOWN = "mlx5_core 0000:5e:00.0 mlx5_1: Port: 1 Link DOWN";
    private static final String UP = "mlx5_core 0000:5e:00.0 mlx5_1: Port: 1 Link ACTIVE";
    private static final Instant START = Instant.parse("2030-12-31T23:50:00Z");

    private record Read(List<Section> sections, List<String> problems, List<Line> others) {
        List<Event> events() {
            return Logs.events(sections);
        }

        List<String> story() {
            return events().stream()
                    .map(event -> event.kind() + " " + event.witness().host() + " x" + event.count() + " "
                            + time(event.first()))
                    .toList();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSmallLogTellsTheSameInEachFormAndOrder(Exports form) throws IOException {
        for (long seed = 0; seed < 5; seed++) {
            tellsTheSame(form, log(seed, 40, 2));
        }
    }

    @ParameterizedTest
    @EnumSource
    void soDoesALogOfSeveralMegabytes(Exports form) throws IOException {
        tellsTheSame(form, log(form.name().hashCode(), 20_000, 100));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ANY, names = ".*(CSV|EXPORT|BINARY|PRETTY)")
    void anExportIsFoundBelowAnyAmountOfOtherText(Exports form) throws IOException {
        String export = form.write(log(1, 400, 20));
        String greeting = "Hello,\nNCCL_DEBUG=INFO\n\n";
        // In the middle one, the export's first line is the last of a block.
        int filler = (128 << 10) - export.indexOf('\n') - 1;
        for (String above : List.of(
                greeting.repeat(30),
                "a\n".repeat(filler / 2 - 1) + "b".repeat(1 + filler % 2) + "\n",
                "step 1: loss 0.25, as good as before\n".repeat(400_000) + greeting)) {
            Read read = read(above + export);

            assertThat(read.story()).isNotEmpty().isEqualTo(read(export).story());
            assertThat(read.events().get(0).citation().line())
                    .isEqualTo(read(export).events().get(0).citation().line()
                            + above.lines().count());
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ANY, names = ".*(CSV|EXPORT|BINARY|PRETTY)")
    void exportsOfSeveralFormsShareAFile(Exports second) throws IOException {
        List<Entry> log = log(2, 600, 20);
        for (Exports first : Exports.values()) {
            if (first.name().matches(".*(CSV|EXPORT|BINARY|PRETTY|JOURNAL_JSON)")) {
                String above = first.write(log.subList(0, 300)).stripTrailing() + "\n\n";
                Read read = read(above + second.write(log.subList(300, 600)));

                assertThat(read.problems).as("%s", first).isEmpty();
                assertThat(read.story())
                        .as("%s", first)
                        .containsExactlyInAnyOrderElementsOf(
                                read(first.write(log)).story());
            }
        }
    }

    @Test
    void linesOfJsonMayFollowCsv() throws IOException {
        List<Entry> log = log(3, 60, 2);
        String both = Exports.GRAYLOG_CSV.write(log.subList(0, 30)) + Exports.JOURNAL_JSON.write(log.subList(30, 60));

        assertThat(read(both).story())
                .containsExactlyInAnyOrderElementsOf(
                        read(Exports.SYSLOG.write(log)).story());
    }

    @Test
    void aListOfWordsBelowOtherTextIsNoHeader() {
        byte[] list = "time,host,message\nare the columns that I need.\n".getBytes(UTF_8);

        assertThat(LogExport.beginsAt(list, 0, list.length)).isFalse();
    }

    private static void tellsTheSame(Exports form, List<Entry> log) throws IOException {
        List<String> expected = log.stream()
                .filter(entry -> entry.text().startsWith("mlx5"))
                .map(entry -> (entry.text().equals(DOWN) ? "LINK_DOWN " : "LINK_UP ") + entry.host() + " x1 "
                        + time(new Stamp.Exact(entry.at(), null)))
                .toList();
        for (List<Entry> order : List.of(log, reversed(log))) {
            String file = form.write(order);
            Read read = read(file);
            List<String> lines = file.lines().toList();

            assertThat(read.problems).isEmpty();
            assertThat(read.story()).isNotEmpty().isEqualTo(expected);
            assertThat(read.sections).singleElement().satisfies(section -> {
                assertThat(section.kind()).isEqualTo(Section.Kind.HOST_LOG);
                assertThat(time(section.from()))
                        .isEqualTo(time(new Stamp.Exact(log.get(0).at(), null)));
            });
            for (Event event : read.events()) {
                String quote = event.citation().text();
                assertThat(lines.get((int) event.citation().line() - 1).contains(quote))
                        .as(quote)
                        .isTrue();
                assertThat(quote).contains(form == Exports.JOURNAL_BYTES ? "109, 108, 120" : "Port: 1 Link");
            }
        }
    }

    @Test
    void aMessageOfSeveralRowsIsJoinedWhenTheyComeNewestFirst() throws IOException {
        List<Entry> log = List.of(
                new Entry(START, "cn1", "started"),
                new Entry(START.plusSeconds(1), "cn1", DOWN),
                new Entry(START.plusSeconds(2), "cn1", "last message repeated 3 times"));

        assertThat(read(Exports.SYSLOG.write(reversed(log))).story())
                .containsExactly("LINK_DOWN cn1 x4 --12-31 23:50:01");
    }

    @ParameterizedTest
    @EnumSource(names = {"GRAYLOG_CSV", "ELASTIC_ANSWER", "JOURNAL_BINARY"})
    void theLinesOfOneRowKeepTheirOrder(Exports form) throws IOException {
        List<Entry> log =
                List.of(new Entry(START.plusSeconds(9), "cn1", "later"), new Entry(START, "cn1", DOWN + "\n" + UP));
        String file = form.write(log);

        List<Event> events = read(file).events();

        assertThat(events).extracting(Event::kind).containsExactly(EventKind.LINK_DOWN, EventKind.LINK_UP);
        assertThat(file.lines().toList().get((int) events.get(1).citation().line() - 1))
                .contains(UP);
    }

    @Test
    void oneStepOfTheClockDoesNotTurnALogAround() throws IOException {
        List<Entry> log = List.of(new Entry(START.plusSeconds(60), "cn1", DOWN), new Entry(START, "cn1", UP));

        assertThat(read(Exports.SYSLOG.write(log)).events())
                .extracting(Event::kind)
                .startsWith(EventKind.LINK_DOWN);
    }

    @Test
    void rowsWithoutAHostAreNoHostsHistory() throws IOException {
        Read read =
                read("time,host,message\n2031-02-03T10:00:00Z,-," + DOWN + "\n2031-02-03T11:00:00Z,cn1," + DOWN + "\n");

        assertThat(read.story()).containsExactly("LINK_DOWN cn1 x1 --02-03 11:00");
        assertThat(read.sections.get(0).host()).isNull();
        assertThat(read.problems).singleElement().asString().contains("line 2", "names no host");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2031-02-03T10:00:00Z {} %s",
                "1927879200000 2031-02-03T10:00:00.000Z %s",
                "2031-02-03T10:00:00Z;cn1;%s",
                "\"2031-02-03T10:00:00Z\",\"cn1\",\"%s\"",
                "{\"machine\":\"cn1\",\"text\":\"%s\"}"
            })
    void norAreRowsWhoseHostCannotBeRead(String row) throws IOException {
        Read read = read(row.formatted(DOWN) + "\n");

        assertThat(read.events()).isEmpty();
        assertThat(read.problems).singleElement().asString().contains("names no host");
    }

    @Test
    void aJournalWithoutHostNamesIsOneHosts() throws IOException {
        Read read = read("{\"__REALTIME_TIMESTAMP\":\"1927879200000000\",\"MESSAGE\":\"" + DOWN + "\"}\n");

        assertThat(read.story()).containsExactly("LINK_DOWN null x1 --02-03 10:00");
        assertThat(read.problems).isEmpty();
    }

    @Test
    void aJobsRowsAreAJobLogAndClearNoKernel() throws IOException {
        Read read = read(
                "time,host,message\n2031-02-03T10:00:00Z,gpu7,"
                        + "NCCL WARN NET/IB : Got completion from peer 192.0.2.12<401> with error 12\n2031-02-03T10:00:01Z,gpu7,bye");

        assertThat(read.sections)
                .extracting(Section::kind)
                .contains(Section.Kind.JOB_LOG)
                .doesNotContain(Section.Kind.HOST_LOG);
        assertThat(read.events().get(0).witness().host()).isEqualTo("gpu7");
    }

    @ParameterizedTest
    @EnumSource(names = {"JOURNAL_JSON", "SPLUNK_JSON", "GRAYLOG_CSV"})
    void aCutRowCostsNoOtherAndIsReported(Exports form) throws IOException {
        List<Entry> log =
                List.of(new Entry(START, "cn1", DOWN), new Entry(START, "cn2", DOWN), new Entry(START, "cn3", DOWN));
        String whole = form.write(log);
        int cut = whole.indexOf("cn2");
        int lineEnd = whole.indexOf('\n', cut);
        for (int at = whole.lastIndexOf('\n', cut) + 3; at < lineEnd - 2; at++) {
            Read read = read(whole.substring(0, at) + whole.substring(lineEnd));

            assertThat(read.events())
                    .as("cut at %d", at)
                    .extracting(event -> event.witness().host())
                    .containsExactly("cn1", "cn3");
            boolean emptyCell = whole.charAt(at - 1) == ',' && form == Exports.GRAYLOG_CSV;
            assertThat(emptyCell || read.problems.size() + read.others.size() > 0)
                    .as("cut at %d", at)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"JOURNAL_JSON", "JOURNAL_EXPORT", "GRAYLOG_CSV"})
    void textAfterTheRowsIsPassedOn(Exports form) throws IOException {
        String rows = form.write(log(1, 5, 1));

        assertThat(read(rows + "CA 'mlx5_0'\n").others)
                .containsExactly(Line.of(Logs.FILE, rows.lines().count() + 1, "CA 'mlx5_0'"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"result\": {}, \"status\": {\"code\": 0, \"message\": \"success\"}}",
                "{\"data\":{\"result\":[{\"metric\":{\"host\":\"cn1\"},\"values\":[[1927879200,\"4\"]]}]}}",
                "{\"time\":\"2031-02-03T10:00:00Z\",\"message\":\"start\"}\nstep 1\nstep 2\n",
                "node,port,errors\ncn1,1,4\n"
            })
    void otherJsonAndTablesAreLeftAlone(String head) {
        assertThat(LogExport.of(head)).isEmpty();
    }

    @Test
    void aRowOfJsonAmidProseKeepsItsHost() {
        String row = Exports.JOURNAL_JSON.write(List.of(new Entry(START, "cn9", DOWN)));

        assertThat(Logs.only("We saw this:\n" + row).witness().host()).isEqualTo("cn9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Okt 04 08:05:00 cn1 kernel: x                  | --10-04 08:05 | SYSLOG
            janv. 04 08:05:00 cn1 kernel: x                | --01-04 08:05 | SYSLOG
            dic 04 08:05:00 cn1 kernel: x                  | --12-04 08:05 | SYSLOG
            мар 04 08:05:00 cn1 kernel: x                  | --03-04 08:05 | SYSLOG
            11월 04 08:05:00 cn1 kernel: x                  | --11-04 08:05 | SYSLOG
            [Di Mär 4 08:05:00 2031] x                     | --03-04 08:05 | KERNEL
            [mar. févr. 4 08:05:00 2031] x                 | --02-04 08:05 | KERNEL
            [二 3月 4 08:05:00 2031] x                       | --03-04 08:05 | KERNEL
            kern :err : 2031-03-04T08:05:00,000000+00:00 x | --03-04 08:05 | KERNEL
            daemon:notice: [Tue Mar 4 08:05:00 2031] x     | --03-04 08:05 | KERNEL
            """)
    void stampsOfOtherLanguagesAndOfDecodedDmesg(String line, String time, LogFormat format) {
        Envelope envelope = Envelope.of(line);

        assertThat(time(envelope.stamp())).isEqualTo(time);
        assertThat(envelope.format()).isEqualTo(format);
        assertThat(envelope.message()).isEqualTo("x");
    }

    @Test
    void aWordIsNoMonth() {
        assertThat(Envelope.of("step 12 08:05:00 cn1 loss: 3").stamp()).isNull();
    }

    /** Drops, some within one second, amid chatter, over New Year. */
    private static List<Entry> log(long seed, int size, int chatterPerDrop) {
        Random random = new Random(seed);
        List<Entry> log = new ArrayList<>();
        for (Instant at = START; log.size() < size; at = at.plusSeconds(2 + random.nextInt(90))) {
            String host = "cn" + random.nextInt(5);
            if (random.nextInt(chatterPerDrop) == 0) {
                log.add(new Entry(at, host, DOWN));
                log.add(new Entry(at.plusSeconds(random.nextInt(2)), host, UP));
            } else {
                log.add(new Entry(
                        at, host, "audit: op=\"load\", id -> " + random.nextLong() + "; \\ " + "x".repeat(50)));
            }
        }
        return log;
    }

    private static List<Entry> reversed(List<Entry> log) {
        List<Entry> reversed = new ArrayList<>(log);
        Collections.reverse(reversed);
        return reversed;
    }

    private static String time(Stamp stamp) {
        if (stamp instanceof Stamp.NoYear noYear) {
            return noYear.day() + " " + noYear.time();
        }
        LocalDateTime time = stamp instanceof Stamp.Local local
                ? local.time()
                : LocalDateTime.ofInstant(((Stamp.Exact) stamp).instant(), ZoneOffset.UTC);
        return MonthDay.from(time) + " " + time.toLocalTime();
    }

    private static Read read(String file) throws IOException {
        LogScanner scanner = new LogScanner(Signatures.builtIn(), Logs.FILE, null);
        InputStream in = new ByteArrayInputStream(file.getBytes(UTF_8));
        List<String> problems = new ArrayList<>();
        List<Line> others = new ArrayList<>();
        Optional<LogExport> export = LogExport.of(file);
        if (export.isPresent()) {
            problems.addAll(export.get().read(in, Logs.FILE, scanner::accept, others::add));
        } else {
            FileContent content = Texts.read(in, false, Limits.DEFAULT);
            return new Read(content.sections(), content.problems(), others);
        }
        List<Section> sections = scanner.finish();
        scanner.caveat().ifPresent(problems::add);
        return new Read(sections, problems, others);
    }
}
