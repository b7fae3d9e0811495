package org.ibtriage.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.ibtriage.report.ExtremeReports;
import org.ibtriage.report.ReportEdit;
import org.ibtriage.report.SampleReports;
import org.ibtriage.report.model.Audit;
import org.ibtriage.report.model.Report;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The page of a made-up report. */
class BrowserTest extends ChromiumTest {
    private void open(Report report) throws IOException {
        open(Files.write(Files.createTempFile(folder, "report", ".html"), HtmlReportTest.bytes(report)));
    }

    @Test
    void firstScreenHasEveryProblemAndTheFirstCommand() throws IOException {
        screen(1280, 800);
        open(SampleReports.twoFaults());

        assertThat(texts("#problems tbody tr")).hasSize(2);
        assertThat(edge("#problems", "bottom")).isLessThan(800);
        assertThat(edge("#summary .command", "bottom")).isLessThan(800);
    }

    @Test
    void typingInTheSearchDoesNotMoveThePage() throws IOException {
        open(SampleReports.flappingCable());
        browser.executeScript("scrollTo(0, 2000)");
        double before = edge("#ports", "top");
        new Actions(browser).sendKeys("/gpu0").perform();
        awaitAnswer();

        assertThat(find("#results").isDisplayed()).isTrue();
        assertThat(edge("#ports", "top")).isEqualTo(before);
    }

    @Test
    void errorsSortByHarmAndAThirdClickRestoresTheOrder() throws IOException {
        open(SampleReports.twoFaults());
        String first = "#ports .long tbody tr";
        String before = find(first).getText();
        WebElement heading = find("#ports .long th:last-child button");

        heading.sendKeys(Keys.ENTER);
        assertThat(find(first).getText()).doesNotContain("SymbolError", "LinkDowned");
        heading.sendKeys(Keys.ENTER);
        assertThat(find(first).getText()).contains("(suspect)", "LinkDowned");
        heading.sendKeys(Keys.ENTER);
        assertThat(find(first).getText()).isEqualTo(before);
        assertThat(browser.findElements(By.cssSelector("[aria-sort]"))).isEmpty();
    }

    @Test
    void datesAndGroupedNumbersSortByValue() throws IOException {
        open(SampleReports.twoFaults());
        for (List<String> values : List.of(List.of("7 April 2026", "10 March 2026"), List.of("6,387", "688"))) {
            browser.executeScript(
                    "document.querySelectorAll('#problems td:last-child').forEach((cell, i) => cell.textContent = arguments[0][i])",
                    values);
            WebElement heading = find("#problems th:last-child button");
            heading.sendKeys(Keys.ENTER);

            assertThat(texts("#problems td:last-child")).containsExactly(values.get(1), values.get(0));
            heading.sendKeys(Keys.ENTER, Keys.ENTER);
        }
    }

    @Test
    void commandsAndTheNoteCanBeCopied() throws IOException {
        open(SampleReports.loneJobLog());
        for (String source : List.of(".command", "#administrators .letter")) {
            WebElement button = find(source + " .copy");
            button.click();
            // The clipboard is written after the click returns.
            browser.executeAsyncScript(
                    "const [button, done] = arguments; setInterval(() => button.ariaLabel === 'Copied' && done(), 10)",
                    button);
            browser.executeScript(
                    "window.area = document.querySelector('main').appendChild(document.createElement('textarea')); area.focus()");
            new Actions(browser)
                    .keyDown(Keys.CONTROL)
                    .sendKeys("v")
                    .keyUp(Keys.CONTROL)
                    .perform();

            assertThat(browser.executeScript("return area.value"))
                    .isEqualTo(find(source).getDomProperty("textContent"));
        }
    }

    @Test
    void auditShowsARepairBeforeWhatIsUnchanged() throws IOException {
        Report report = SampleReports.flappingCable();
        Instant now = report.created();
        Audit.Standing unchanged = new Audit.Standing(Audit.Status.UNCHANGED, now, "", null, false);
        Audit.Resolved repaired = new Audit.Resolved(report.diagnoses().get(0), now, now, true, "");
        Audit audit = new Audit(
                now,
                now,
                1,
                "One repair.",
                Collections.nCopies(report.diagnoses().size(), unchanged),
                List.of(repaired),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                0,
                List.of(),
                List.of());
        open(ReportEdit.with(report, "audit", audit));

        assertThat(texts("#audit .changes dt")).containsExactly("Repaired", "Unchanged");
    }

    @Test
    void focusFollowsACitation() throws IOException {
        open(SampleReports.flappingCable());
        browser.findElement(By.linkText("messages:8812")).sendKeys(Keys.ENTER);

        assertThat(browser.switchTo().activeElement().getText()).contains("ib0: Link down");
    }

    @Test
    void phoneShowsTheSuspectOnTheMap() throws IOException {
        screen(375, 700);
        open(SampleReports.flappingCable());
        browser.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");

        assertThat(edge("#picture-map-1 .stroke-suspect", "left")).isPositive();
        assertThat(edge("#picture-map-1 .stroke-suspect", "right")).isLessThan(375);
    }

    @Test
    void printedTableRepeatsItsHeadingsKeepsGuidsWholeAndNamesItsFilter() throws IOException {
        open(SampleReports.flappingCable());
        enter("#ports .long input", "port");
        String text = String.join("", printed());

        assertThat(text).contains("112 of 112 rows", "0x0c42a10300500120");
        assertThat(text.split("Cabled\\s+to")).hasSizeGreaterThan(2);
    }

    @Test
    void citationBringsItsLineIntoView() throws IOException {
        open(ExtremeReports.withLogo(ExtremeReports.png(400, 100)));
        browser.findElement(By.linkText("messages:8812")).click();

        assertThat(find(":target .cited").getText()).contains("ib0: Link down");
        assertThat(find("img").getDomProperty("naturalWidth")).isEqualTo("400");
    }

    @Test
    void tablesFilterAndSortByKeyboard() throws IOException {
        open(SampleReports.flappingCable());
        find("#ports .long input").sendKeys("leaf02 LinkDowned");
        awaitAnswer();

        assertThat(find("#ports .long .filter span").getText())
                .isEqualTo("2 of 112 rows, filtered by “leaf02 LinkDowned”");
        String lids = "#ports .long tr:not([hidden]) td.number";
        find("#ports .long th.number button").sendKeys(Keys.ENTER);
        assertThat(texts(lids)).containsExactly("15", "19");
        find("#ports .long th.number button").sendKeys(Keys.SPACE);
        assertThat(texts(lids)).containsExactly("19", "15");
        assertThat(find("#ports .long th.number").getDomAttribute("aria-sort")).isEqualTo("descending");
    }

    @Test
    void pageIsReadableWithoutScripts() throws IOException {
        browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", true));
        open(SampleReports.flappingCable());

        assertThat(find("#query").isDisplayed()).isFalse();
        assertThat(find("#ports .long tbody tr").getText()).contains("leaf02 port 5 (suspect)");
        assertThat(find("#picture-map-1").isDisplayed()).isTrue();
    }

    @Test
    void narrowDarkScreenNeedsNoSidewaysScrolling() throws IOException {
        screen(375, 700);
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
        open(SampleReports.planted("W".repeat(80)));

        assertThat(Integer.parseInt(find("html").getDomProperty("scrollWidth"))).isLessThanOrEqualTo(375);
        assertThat(find("body").getCssValue("background-color")).isEqualTo("rgba(20, 24, 28, 1)");
    }

    @Test
    void printLeavesOutTheControlsAndSaysWhereATableIsCut() throws IOException {
        open(SampleReports.flappingCable());
        browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));

        assertThat(find("nav").isDisplayed()).isFalse();
        assertThat(find("#ports .on-paper").getText()).startsWith("Only the first 60 rows are printed.");
    }
}
