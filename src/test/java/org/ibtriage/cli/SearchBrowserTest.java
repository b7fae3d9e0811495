package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.ibtriage.SampleCluster;
import org.ibtriage.report.html.ChromiumTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The page's search and filters, held against {@code show} on the same input. */
class SearchBrowserTest extends ChromiumTest {
    private static final String BUNDLE = "bundles/flapping-cable.tar.gz";
    private static final String TIME = "Tue Mar 10 14:00:00 2026";
    private static final String PORTS_FILTER = "#ports .long input";

    private static final String[] PARTS = {
        "CN031",
        "cn031.example.org",
        "cn031-ib0",
        "host cn014",
        "'cn031 mlx5_0'",
        "cn031 0000:41:00.0",
        "admin01:ib0",
        "cn031 mlx5_0:1",
        "leaf03",
        "MF0;leaf03:MQM8700/U1",
        "leaf03 port 7",
        "leaf03/8",
        "leaf03/U1/P7",
        "leaf03 ib1/7",
        "LID=12",
        "dlid=0xc",
        "48",
        "0x1c34da03005237c0",
        "S-1c34da03005237c0 port 7",
        "0c42:a103:0016:f129",
        "fe80::c42:a103:16:f129",
        "fe80::e42:a103:16:f129%ib0",
        "00:00:10:49:fe:80:00:00:00:00:00:00:0c:42:a1:03:00:16:f0:09",
        "SAMPLE00000001"
    };

    @TempDir
    Path input;

    @TempDir
    Path output;

    private void openReportOf(Object source) {
        Call call = Call.of("analyze", source, "-o", output, "--format=html");
        assertThat(call.status()).as(call.err()).isZero();
        open(output.resolve("report.html"));
    }

    private static Stream<JsonNode> each(JsonNode list) {
        return StreamSupport.stream(list.spliterator(), false);
    }

    /** Also what is folded away. */
    private static List<String> within(WebElement root, String selector) {
        List<?> texts = (List<?>) browser.executeScript(
                "return [...arguments[0].querySelectorAll(arguments[1])].map(each => each.textContent)",
                root,
                selector);
        return Stream.ofNullable(texts)
                .flatMap(List::stream)
                .map(String::valueOf)
                .toList();
    }

    private static void requireSameAnswer(Object source, String... spellings) throws IOException {
        for (String typed : spellings) {
            Call show = Call.of("show", typed, source, "--format=json");
            assertThat(show.status()).as(typed).isZero();
            JsonNode matches = new ObjectMapper().readTree(show.out()).path("matches");
            enter("#query", typed);

            assertThat(texts(".thing h3 span"))
                    .as(typed)
                    .isEqualTo(each(matches)
                            .map(match -> match.path("label").asText())
                            .toList());
            List<WebElement> things = browser.findElements(By.className("thing"));
            for (int i = 0; i < things.size(); i++) {
                requireSame(typed, matches.get(i), things.get(i));
            }
        }
    }

    private static void requireNoAnswer(Object source, String... spellings) {
        for (String typed : spellings) {
            enter("#query", typed);

            assertThat(Call.of("show", typed, source).status()).as(typed).isEqualTo(2);
            assertThat(texts(".thing")).as(typed).isEmpty();
        }
    }

    private static void requireSame(String typed, JsonNode match, WebElement thing) {
        List<String> facts = new ArrayList<>();
        match.properties().stream()
                .filter(fact -> !List.of("kind", "label", "links", "diagnoses", "events")
                        .contains(fact.getKey()))
                .forEach(fact -> facts.add(fact.getKey().replace("partNumber", "part number") + " "
                        + (fact.getValue().isArray()
                                ? each(fact.getValue()).map(JsonNode::asText).collect(Collectors.joining(", "))
                                : fact.getValue().asText())));
        assertThat(within(thing, ".known .pair"))
                .as(typed)
                .usingElementComparator(String.CASE_INSENSITIVE_ORDER)
                .containsExactlyInAnyOrderElementsOf(facts);
        requireInOrder(
                typed,
                within(thing, ".mention"),
                each(match.path("diagnoses"))
                        .map(diagnosis -> List.of(
                                "Diagnosis " + diagnosis.path("number") + ": ",
                                diagnosis.path("title").asText(),
                                switch (diagnosis.path("severity").asText().equals("info")
                                        ? ""
                                        : diagnosis.path("role").asText()) {
                                    case "suspect" -> "first suspect";
                                    case "further-suspect" -> "further suspect";
                                    default -> diagnosis.path("severity").asText();
                                })));
        requireInOrder(
                typed,
                within(thing, ".link summary"),
                each(match.path("links"))
                        .map(link -> List.of(
                                link.path("state").asText(),
                                link.path("rate").asText(),
                                place(link.at("/sources/0")))));
        List<JsonNode> ends = each(match.path("links"))
                .flatMap(link -> each(link.path("ends")))
                .toList();
        requireInOrder(
                typed,
                within(thing, ".end"),
                ends.stream()
                        .map(end -> end.properties().stream()
                                .filter(field -> field.getValue().isValueNode()
                                        && !field.getKey().equals("description"))
                                .map(field -> field.getValue().asText())
                                .toList()));
        requireInOrder(
                typed,
                within(thing, ".counter"),
                ends.stream()
                        .flatMap(end -> each(end.path("counters")))
                        .filter(counter -> counter.path("value").asLong() != 0)
                        .map(SearchBrowserTest::words));
        requireInOrder(
                typed,
                within(thing, ".event"),
                each(match.path("events"))
                        .map(event -> List.of(
                                event.path("when").asText("undated"),
                                place(event),
                                event.path("text").asText().lines().findFirst().orElseThrow())));
    }

    private static List<String> words(JsonNode counter) {
        long rise = counter.path("rise").asLong();
        return List.of(
                counter.path("name").asText()
                        + (counter.path("saturated").asBoolean() ? " at least " : " ")
                        + String.format(
                                Locale.ROOT, "%,d", counter.path("value").asLong()),
                rise > 0 ? String.format(Locale.ROOT, "rose by %,d", rise) : counter.has("rise") ? "no rise" : "",
                place(counter));
    }

    private static String place(JsonNode cited) {
        return cited.has("file") ? cited.path("file").asText() + ":" + cited.path("line") : "";
    }

    private static void requireInOrder(String typed, List<String> shown, Stream<List<String>> wanted) {
        List<List<String>> all = wanted.toList();
        assertThat(shown).as(typed).hasSameSizeAs(all);
        for (int i = 0; i < all.size(); i++) {
            assertThat(shown.get(i)).as(typed).contains(all.get(i));
        }
    }

    @Test
    void searchAnswersAsShowDoesInEverySpelling() throws IOException {
        openReportOf(BUNDLE);

        requireSameAnswer(BUNDLE, PARTS);
        requireSameAnswer(BUNDLE, "job 48213", "48213", "slurm-48213.out");
        requireNoAnswer(BUNDLE, "lid 999", "113", "leaf03 port 99", "cn031 mlx5_7", "cn03", "job 1", "10.9.9.9");
    }

    @Test
    void addressesFaceplatesAndSharedLidsAreReadAsShowReadsThem() throws IOException {
        SampleCluster cluster = new SampleCluster().lid("n05", 6).count("leaf2", 4, "SymbolErrorCounter", 65_535);
        Files.writeString(input.resolve("topology.txt"), cluster.topology(TIME).replace("Switch\t40", "Switch\t80"));
        Files.writeString(input.resolve("errors.txt"), cluster.errors());
        Files.writeString(input.resolve("hosts"), "127.0.0.1 localhost\n10.1.0.11 n11-ib\n10.1.0.12 n12-ib\n");
        openReportOf(input);

        requireSameAnswer(
                input, "10.1.0.12", "10.1.0.12@o2ib", "leaf2 1/2/2", "leaf2 port 2/2", "leaf2 sw2p2", "lid 6");
        requireNoAnswer(input, "leaf2 1/30/2", "lid 5");
    }

    @Test
    void aLidThatNothingHasMatchesNoLineNumberOrCount() {
        openReportOf(BUNDLE);
        enter("#query", "113");
        enter(PORTS_FILTER, "lid 113");

        assertThat(find("#results").getText()).isEqualTo("Nothing in the input has LID 113.");
        assertThat(find("#ports .long .filter span").getText()).startsWith("0 of ");
    }

    @Test
    void filterKeepsBothEndsOfTheLinksThatShowPrints() throws IOException {
        openReportOf(BUNDLE);

        for (String typed : PARTS) {
            JsonNode answer = new ObjectMapper()
                    .readTree(Call.of("show", typed, BUNDLE, "--format=json").out());
            enter(PORTS_FILTER, typed);

            assertThat(within(find("#ports .long"), "tbody tr:not([hidden]) td:first-child"))
                    .as(typed)
                    .map(cell -> cell.replaceAll("(?s)( \\(suspect\\))?\\s*0x.*| mlx5_\\d", ""))
                    .hasSameElementsAs(answer.findValues("ends").stream()
                            .flatMap(SearchBrowserTest::each)
                            .map(end -> end.path("name").asText() + " port " + end.path("port"))
                            .toList());
        }
    }

    @Test
    void eachAdapterOfAHostWithSeveralIsAnsweredAsByShow() throws IOException {
        String bundle = "bundles/gpu-cluster.tar.gz";
        openReportOf(bundle);

        requireSameAnswer(bundle, "gpu03", "gpu03 mlx5_2", "10.20.0.3", "mlx5_1", "job 7731");
    }

    @Test
    void anAuditsSearchNumbersTheDiagnosesAsItsPageDoes() throws IOException {
        Path notes = Files.writeString(input.resolve("own.yaml"), "dismiss: [{part: gpu03, reason: It was cooled.}]");
        Call.of(
                "audit",
                "bundles/gpu-cluster.tar.gz",
                "--history",
                input.resolve("history"),
                "--notes",
                notes,
                "-o",
                output,
                "--format=html");
        open(output.resolve("report.html"));
        enter("#query", "gpu03 mlx5_2");

        assertThat(texts(".mention")).anyMatch(text -> text.startsWith("Dismissed: The cable module"));
        assertThat(find(".link summary").getText()).contains("suspect of a dismissed diagnosis");
        enter("#query", "leaf01 port 39");
        assertThat(find(".mention").getText())
                .startsWith(
                        "Diagnosis 1: " + find("#diagnosis-1 h2").getText().replaceFirst("^.*?The link", "The link"));
    }

    @Test
    void ratesSortBySpeed() throws IOException {
        Files.writeString(
                input.resolve("topology.txt"),
                new SampleCluster().rate("n01", 1, "4xQDR").topology(TIME));
        openReportOf(input);

        for (WebElement heading : browser.findElements(By.xpath("//*[@id='ports']//th/button[.='Rate']"))) {
            heading.sendKeys(Keys.ENTER, Keys.ENTER);
        }
        assertThat(texts("#ports table:has([aria-sort]) tbody tr:first-child"))
                .hasSize(2)
                .allMatch(row -> row.contains("4X HDR"));
        assertThat(texts("#ports table:has([aria-sort]) tbody")).allMatch(rows -> rows.contains("4X QDR"));
    }

    @Test
    void keyboardLeadsFromAPartOfANameToItsDiagnosis() {
        openReportOf(BUNDLE);
        new Actions(browser).sendKeys("/n031").perform();
        awaitAnswer();
        new Actions(browser).sendKeys(Keys.ENTER, Keys.ENTER).perform();
        awaitAnswer();

        assertThat(texts(".thing h3 span")).containsExactly("cn031");
        assertThat(texts("#results .chapters a")).contains("Summary", "Diagnosis 1", "Ports");
        find(".mention a").sendKeys(Keys.ENTER);
        assertThat(browser.switchTo().activeElement().getDomAttribute("id")).isEqualTo("diagnosis-1");
        assertThat(find("#results").isDisplayed()).isFalse();
    }

    @Test
    void searchKnowsThePortsThatTheTableLeavesOut() throws IOException {
        int hosts = 11_000;
        Files.writeString(
                input.resolve("topology.txt"),
                IntStream.rangeClosed(1, hosts)
                        .mapToObj(number -> """
                        Ca\t1 "H-%1$016x"\t\t# "n%2$s mlx5_0"
                        [1](%1$x) \t"S-%3$016x"[%4$s]\t\t# lid %2$s lmc 0 "leaf%5$s" lid %6$s 4xHDR

                        """.formatted(
                                        0x0c42a10300000000L + number,
                                        number,
                                        0x1c34da0300000000L + number / 20,
                                        number % 20 + 1,
                                        number / 20,
                                        20_000 + number / 20))
                        .collect(Collectors.joining()));
        openReportOf(input);
        enter(PORTS_FILTER, "n" + hosts);

        assertThat(find("#ports .long .filter span").getText()).startsWith("0 of 1000 rows");
        find("#ports .long .ask").click();
        awaitAnswer();
        assertThat(find(".thing").getText()).contains("leaf550 port 1", "left out in a fabric of this size");
        requireSameAnswer(input, "n" + hosts, "leaf550 port 1");
    }

    @Test
    void aFloodOfEventsIsCutAndTakesNothingFromAnotherHost() throws IOException {
        Files.writeString(
                input.resolve("messages"),
                IntStream.range(0, 602)
                        .mapToObj(i -> String.format(
                                Locale.ROOT,
                                "2026-03-10T%tT+00:00 %s kernel: mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link %s\n",
                                LocalTime.ofSecondOfDay(i * 100L),
                                i / 2 == 150 ? "n02" : "n01",
                                i % 2 == 0 ? "DOWN" : "ACTIVE"))
                        .collect(Collectors.joining()));
        openReportOf(input);
        enter("#query", "n01");

        assertThat(within(find(".thing"), ".event .cites"))
                .startsWith("messages:1")
                .endsWith("messages:602");
        assertThat(texts(".thing .cut"))
                .containsExactly("88 events between these: not in this file. ibtriage show has them all.");
        requireSameAnswer(input, "n02");
    }

    @Test
    void hostileTextRunsNothingAndSecretsStayOut() throws IOException {
        Files.writeString(
                input.resolve("topology.txt"),
                new SampleCluster()
                        .topology(TIME)
                        .replace("n12 mlx5_0", "n12 </script></div><img src=x onerror=alert(2)>"));
        Files.writeString(
                input.resolve("messages"),
                "Mar 10 11:52:41 n12 kernel: mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link DOWN password=hunter2secret\n");
        openReportOf(input);
        enter("#query", "n12");

        assertThat(find(".thing").getText()).contains("</script></div><img src=x onerror=alert(2)>", "messages:1");
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        assertThat(Files.readString(output.resolve("report.html"))).doesNotContain("hunter2");
    }

    @Test
    void aRedactedPageHasNoRealNameUntilItIsRevealed() throws IOException {
        Path map = input.resolve("site.map");
        Path redacted = input.resolve("redacted.tar.gz");
        Path revealed = input.resolve("real.html");
        Call.of("redact", BUNDLE, "-o", redacted, "--map", map);
        Call.of("analyze", redacted, "-o", output, "--format=html");
        Call.of("reveal", output.resolve("report.html"), "--map", map, "-o", revealed);
        assertThat(Files.readString(output.resolve("report.html"))).doesNotContain("cn031", "1c34da03005237c0");
        open(revealed);
        enter("#query", "cn031");

        assertThat(find(".thing").getText()).contains("cn031 mlx5_0 port 1 → leaf03 port 7");
        enter("#query", "0x1c34da03005237c0");
        assertThat(texts(".thing h3 span")).containsExactly("switch leaf03");
    }
}
