package org.ibtriage.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ibtriage.report.ReportEdit.with;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ibtriage.report.Elsewhere;
import org.ibtriage.report.ExtremeReports;
import org.ibtriage.report.SampleReports;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.model.Report.InputFile;
import org.ibtriage.report.view.Pages;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class HtmlReportTest {
    static byte[] bytes(Report report) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        HtmlReport.write(report, out);
        return out.toByteArray();
    }

    private static Document page(Report report) throws IOException {
        return Jsoup.parse(new String(bytes(report), UTF_8));
    }

    @Test
    void pageOneStandsAlone() throws IOException {
        Element summary = page(SampleReports.twoFaults()).expectFirst("#summary");

        assertThat(summary.expectFirst("h1").text())
                .isEqualTo("The link between gpu017 and switch leaf02 port 5 keeps dropping.");
        assertThat(summary.select(".end-name").eachText()).containsExactly("gpu017 mlx5_0 port 1", "leaf02 port 5");
        assertThat(summary.select(".steps li")).hasSize(3);
        assertThat(summary.text())
                .contains("Start with its cable.", "Rack B07", "Faceplate IB1/5", "Cable serial MT2214VS04471")
                .contains("Jobs hit 88213", "02:14:07", "High that it is this link", "Can disturb jobs.")
                .contains(
                        "ibportstate -G 0x1c34da03007000e0 5 enable",
                        "The 2 problems",
                        "The link between switch leaf03")
                .contains("Leave alone Most ports", "Read only in part: opensm.log", "Case C-1042");
    }

    @Test
    void legendExplainsOnlyTheJargonOnPageOne() throws IOException {
        assertThat(page(SampleReports.flappingCable()).select(".legend b").eachText())
                .contains("GUID:", "LID:", "LinkDownedCounter:")
                .doesNotContain("MTU:");
        assertThat(page(SampleReports.loneJobLog()).select(".legend b").eachText())
                .doesNotContain("GUID:", "LID:");
    }

    @Test
    void everyLinkLeadsToOneElementOfThePage() throws IOException {
        for (Report report : List.of(
                SampleReports.twoFaults(),
                SampleReports.healthy(),
                SampleReports.loneJobLog(),
                SampleReports.hostile())) {
            Document page = page(report);
            List<String> ids = page.select("[id]").eachAttr("id");

            assertThat(ids).doesNotHaveDuplicates();
            assertThat(page.select("a").eachAttr("href"))
                    .isNotEmpty()
                    .allSatisfy(href -> assertThat(ids).contains(href.substring(1)));
        }
    }

    @Test
    void citationLeadsToItsLineAmongItsContext() throws IOException {
        Document page = page(SampleReports.flappingCable());
        Element quote = page.expectFirst(
                page.expectFirst("#summary a:contains(ibqueryerrors-2.txt:41)").attr("href"));

        assertThat(quote.select(".number").eachText()).containsExactly("40", "41");
        assertThat(quote.expectFirst(".cited").text()).contains("[LinkDownedCounter == 14]");
    }

    @Test
    void whatWasNotCheckedHasItsCommandAndIsNeverShownAsClear() throws IOException {
        Document page = page(SampleReports.flappingCable());

        assertThat(page.select("#not-checked td.code").eachText())
                .containsExactly("mlxlink -d mlx5_0 -m", "ibtriage-collect --hosts all");
        assertThat(page.select("tr:has(.clear)").eachText())
                .singleElement()
                .asString()
                .contains("link-rate");
    }

    @Test
    void chaptersAndPicturesAppearOnlyWithSomethingToShow() throws IOException {
        Document page = page(SampleReports.loneJobLog());

        assertThat(page.select(".chapter").eachAttr("id"))
                .containsExactly("diagnosis-1", "administrators", "not-checked", "checked", "inputs", "about");
        assertThat(page.select("svg").eachAttr("id")).containsExactly("picture-reach-1");
        assertThat(page(SampleReports.flappingCable()).select("#diagnosis-1 svg"))
                .hasSize(4);
        assertThat(page(SampleReports.healthy()).select("svg").eachAttr("id")).containsExactly("picture-map");
    }

    @Test
    void otherPeoplesWordsAreShownAsTheirs() throws IOException {
        Document page = page(SampleReports.flappingCable());

        assertThat(page.expectFirst("#notes").text()).contains("Your complaint “Training jobs die", "Our answer");
        assertThat(page.expectFirst("#opinion").text()).contains("In the words of Example Consulting", "was bent");
    }

    @Test
    void likeDevicesAndSysfsFilesShareARow() throws IOException {
        Report report = SampleReports.flappingCable();
        List<InputFile> inputs = new ArrayList<>(report.inputs());
        for (int i = 0; i < 300; i++) {
            inputs.add(new InputFile(
                    "sys/class/infiniband/mlx5_" + i + "/fw_ver",
                    InputFile.Status.READ,
                    null,
                    List.of("sysfs"),
                    null,
                    null));
        }
        Document page = page(with(report, "inputs", inputs));

        assertThat(page.select("#inputs tbody tr").eachText())
                .hasSize(6)
                .anyMatch(row -> row.startsWith("300 files under sys/class/infiniband/ "));
        assertThat(page.expectFirst("#inventory tbody").select("tr").eachText())
                .hasSize(3)
                .contains("1 adapter ConnectX-6 20.31.1014 MT_0000000223 gpu009");
    }

    @Test
    void hostileTextStaysText() throws IOException {
        Document page = page(SampleReports.hostile());
        Document harmless = page(SampleReports.planted("x"));

        assertThat(markup(page)).isEqualTo(markup(harmless));
        assertThat(page.select("script")).hasSize(1);
        assertThat(page.select("img")).isEmpty();
        assertThat(page.expectFirst("h1").text()).contains("<script>alert(1)</script>", "&nbsp;${7*7}", "节点");
        assertThat(page.select("svg text").text()).contains("=1+1\"'></");
        assertThat(new String(bytes(SampleReports.hostile()), UTF_8)).doesNotContain("\u001b", "\u0000", "\u202e");
    }

    private static List<String> markup(Document page) {
        return page.getAllElements().stream()
                .flatMap(element -> Stream.concat(
                        Stream.of(element.tagName()),
                        element.attributes().asList().stream().map(attribute -> "@" + attribute.getKey())))
                .distinct()
                .sorted()
                .toList();
    }

    @Test
    void logoIsShownOnlyIfItIsASmallImage() throws IOException {
        assertThat(page(ExtremeReports.withLogo(ExtremeReports.png(400, 200)))
                        .expectFirst("img")
                        .attr("width"))
                .isEqualTo("88");
        for (String unfit : List.of("logo.png", "data:image/png;base64,AAAA", ExtremeReports.png(3000, 3000))) {
            Document page = page(ExtremeReports.withLogo(unfit));

            assertThat(page.select("img")).isEmpty();
            assertThat(page.expectFirst("#about").text()).contains("Logo Left out");
        }
    }

    @Test
    void tablesMakeRoomForTheIndex() throws IOException {
        IndexTables tables = new IndexTables();
        for (int i = 0; i < 4_600; i++) {
            tables.table("host").row().text("label", i + "n".repeat(800));
        }
        ByteArrayOutputStream html = new ByteArrayOutputStream();
        HtmlReport.write(new Pages(SampleReports.hosts(30_000), tables::pack), html);

        assertThat(html.size()).isLessThan(5_000_000);
        assertThat(html.toString(UTF_8)).contains("\n4599nnn").endsWith("</html>\n");
    }

    @Test
    void largestFabricIsCutToSize() throws IOException {
        byte[] html = bytes(SampleReports.hosts(30_000));
        Document page = Jsoup.parse(new String(html, UTF_8));

        assertThat(html.length).isLessThan(5_000_000);
        assertThat(page.select("#ports .cut").text()).contains("more rows are not shown. ports.csv has every port");
        assertThat(page.expectFirst("#ports .long tbody tr").text()).startsWith("leaf02 port 5 (suspect)");
    }

    @Test
    void swollenReportIsCutToSizeAndSaysSo() throws IOException {
        byte[] html = bytes(ExtremeReports.swollen());

        assertThat(html.length).isLessThan(5_000_000);
        assertThat(new String(html, UTF_8))
                .contains("more characters]", "more quotations are not shown. report.json", "Further diagnoses");
    }

    @Test
    void localeAndZoneChangeNothing() throws Exception {
        byte[] here = bytes(SampleReports.twoFaults());

        assertThat(Elsewhere.in("tr-TR", () -> bytes(SampleReports.twoFaults())))
                .isEqualTo(here);
        assertThat(Elsewhere.in("ar-EG", () -> bytes(SampleReports.twoFaults())))
                .isEqualTo(here);
    }
}
