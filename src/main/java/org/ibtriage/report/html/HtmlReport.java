package org.ibtriage.report.html;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.ibtriage.report.model.Period;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.view.PageLimits;
import org.ibtriage.report.view.Pages;
import org.ibtriage.report.view.PeriodView;
import org.ibtriage.report.view.SearchIndex;
import org.ibtriage.report.view.Templates;
import org.ibtriage.report.view.Templates.Verbatim;

/** Writes report.html. Its policy lets the browser run our own style and script, and load nothing. */
public final class HtmlReport {
    private static final int MOST_BYTES = 4_900_000;
    private static final int LEAST_BYTES_BESIDE_INDEX = 1_000_000;

    private HtmlReport() {}

    public static void write(Report report, OutputStream out) throws IOException {
        write(new Pages(report), out);
    }

    public static void write(Pages pages, OutputStream out) throws IOException {
        Map<String, Object> assets = assets();
        // Another thread may still be making the index, and the page mostly leaves it room.
        ByteArrayOutputStream page = page(pages, assets, MOST_BYTES);
        SearchIndex index = pages.searchIndex();
        int room = Math.max(MOST_BYTES - index.bytes(), LEAST_BYTES_BESIDE_INDEX);
        (page.size() <= room ? page : page(pages, assets, room)).writeTo(out);
        Templates.fill("html/search.ftl", index, assets).writeTo(out);
    }

    private static ByteArrayOutputStream page(Pages pages, Map<String, Object> assets, int room) throws IOException {
        return Templates.fill("html/page.ftl", pages, PageLimits.SCREEN, room, limits -> assets)
                .markup();
    }

    public static void write(Period period, OutputStream out) throws IOException {
        Templates.fill("html/page.ftl", PeriodView.of(period), assets()).writeTo(out);
    }

    private static Map<String, Object> assets() throws IOException {
        String style = joined("html/page.css", "html/parts.css", "html/pictures.css", "html/print.css");
        String script = joined(
                "html/index.js",
                "html/lookup.js",
                "html/mentions.js",
                "html/controls.js",
                "html/answer.js",
                "html/tables.js",
                "html/search.js",
                "html/reading.js");
        String policy = "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src "
                + hash(style) + "; script-src " + hash(script);
        return Map.of("style", new Verbatim(style), "script", new Verbatim(script), "policy", new Verbatim(policy));
    }

    private static String joined(String... names) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String name : names) {
            text.append(Templates.text(name));
        }
        return text.toString();
    }

    private static String hash(String source) {
        return "'sha256-" + Base64.getEncoder().encodeToString(DigestUtils.sha256(source)) + "'";
    }
}
