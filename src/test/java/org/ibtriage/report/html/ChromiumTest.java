package org.ibtriage.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.ibtriage.Prerequisites;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.print.PrintOptions;

/** Drives a page in Chromium, opened from a file. After each test it has logged no error and made no request. */
public abstract class ChromiumTest {
    @TempDir
    protected static Path folder;

    protected static ChromeDriver browser;
    private String address;

    @BeforeAll
    static void start() {
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        ChromeOptions options = new ChromeOptions()
                .setBinary(Prerequisites.program("chromium").toFile())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-sandbox")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--disable-dev-shm-usage", "--window-size=1280,900")
                .addArguments("--user-data-dir=" + folder.resolve("profile"));
        options.setCapability("goog:loggingPrefs", logs);
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                Prerequisites.program("chromedriver").toFile())
                        .build(),
                options);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
    }

    @AfterEach
    void pageWasSilent() throws IOException {
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "", "features", List.of()));
        browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", false));
        List<String> requests = new ArrayList<>();
        ObjectMapper json = new ObjectMapper();
        for (LogEntry entry : browser.manage().logs().get(LogType.PERFORMANCE)) {
            JsonNode message = json.readTree(entry.getMessage()).path("message");
            String url = message.at("/params/request/url").asText();
            if (message.path("method").asText().equals("Network.requestWillBeSent")
                    && message.at("/params/documentURL").asText().startsWith(address)
                    && !url.startsWith("data:")) {
                requests.add(url);
            }
        }
        assertThat(requests).containsOnly(address);
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    }

    protected void open(Path file) {
        address = file.toUri().toString();
        browser.get(address);
    }

    protected static WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    protected static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    /** Puts the text into the search or a filter, and waits for the answer. */
    protected static void enter(String selector, String text) {
        browser.executeScript(
                "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))",
                find(selector),
                text);
        awaitAnswer();
    }

    protected static void awaitAnswer() {
        browser.executeAsyncScript("const done = arguments[0]; "
                + "(function poll() { document.querySelector('[aria-busy=true]') ? setTimeout(poll, 5) : done(); })()");
    }

    /** The text of each sheet, as Chromium prints the page. */
    protected static List<String> printed() throws IOException {
        byte[] bytes =
                Base64.getDecoder().decode(browser.print(new PrintOptions()).getContent());
        try (PDDocument pdf = Loader.loadPDF(bytes)) {
            PDFTextStripper stripper = new PDFTextStripper();
            stripper.setPageEnd("\f");
            return List.of(stripper.getText(pdf).split("\f", -1));
        }
    }

    protected static double measure(String expression) {
        return ((Number) browser.executeScript("return " + expression)).doubleValue();
    }

    protected static double edge(String selector, String side) {
        return measure("document.querySelector('" + selector + "').getBoundingClientRect()." + side);
    }

    protected static void screen(int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }
}
