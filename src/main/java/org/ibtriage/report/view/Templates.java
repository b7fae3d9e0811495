package org.ibtriage.report.view;

import freemarker.core.XHTMLOutputFormat;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.ibtriage.report.spelling.Printable;

/** Fills the templates. Every string is made printable and escaped on its way in, unless it is {@link Verbatim}. */
public final class Templates {
    private static final String FOLDER = "/templates/";
    private static final Configuration FREEMARKER = configuration();

    /** Markup of our own making. */
    public record Verbatim(String markup) {}

    /** What is shown, and its markup in UTF-8. */
    public record Page(ReportView view, ByteArrayOutputStream markup) {}

    /** Ends an attempt as soon as it is too large, before it can fill the heap. */
    private static final class TooLarge extends IOException {
        private static final long serialVersionUID = 1;
    }

    private Templates() {}

    /**
     * Shows as much as fits in so many bytes, by halving the limits as often as it takes.
     *
     * @param extras what the template needs besides the view
     */
    public static Page fill(
            String template, Pages pages, PageLimits most, int bytes, Function<PageLimits, Map<String, Object>> extras)
            throws IOException {
        for (PageLimits limits = most; ; limits = limits.halved()) {
            ReportView view = ReportView.of(pages, limits);
            int room = limits.halved().equals(limits) ? Integer.MAX_VALUE : bytes;
            Optional<ByteArrayOutputStream> markup = fill(template, view, extras.apply(limits), room);
            if (markup.isPresent()) {
                return new Page(view, markup.get());
            }
        }
    }

    /** Shows a view whose lists have fixed limits. */
    public static ByteArrayOutputStream fill(String template, Record view, Map<String, Object> extras)
            throws IOException {
        return fill(template, view, extras, Integer.MAX_VALUE).orElseThrow();
    }

    /** As a template would write it. For texts that are too many to pass through one. */
    public static String escaped(String text) {
        return XHTMLOutputFormat.INSTANCE.escapePlainText(Printable.of(text));
    }

    /** A file of the templates folder, with the line ends that a browser would see. */
    public static String text(String name) throws IOException {
        try (InputStream in = Templates.class.getResourceAsStream(FOLDER + name)) {
            if (in == null) {
                throw new FileNotFoundException(FOLDER + name + " is missing from the jar");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }

    private static Optional<ByteArrayOutputStream> fill(
            String template, Record view, Map<String, Object> extras, int room) throws IOException {
        Map<String, Object> model = new HashMap<>(extras);
        model.put("view", view);
        ByteArrayOutputStream markup = new ByteArrayOutputStream();
        OutputStream bounded = new ThresholdingOutputStream(
                room,
                full -> {
                    throw new TooLarge();
                },
                stream -> markup);
        try {
            Writer out = new BufferedWriter(new OutputStreamWriter(bounded, StandardCharsets.UTF_8));
            FREEMARKER.getTemplate(template).process(model, out);
            out.flush();
            return Optional.of(markup);
        } catch (TooLarge e) {
            return Optional.empty();
        } catch (TemplateException e) {
            throw new IllegalStateException("The template " + template + " is at fault", e);
        }
    }

    private static Configuration configuration() {
        Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);
        configuration.setClassForTemplateLoading(Templates.class, FOLDER);
        configuration.setDefaultEncoding("UTF-8");
        configuration.setLocale(Locale.ROOT);
        configuration.setLocalizedLookup(false);
        configuration.setNumberFormat("c");
        configuration.setOutputFormat(XHTMLOutputFormat.INSTANCE);
        configuration.setTemplateUpdateDelayMilliseconds(Long.MAX_VALUE);
        configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        configuration.setLogTemplateExceptions(false);
        configuration.setObjectWrapper(new RecordWrapper());
        return configuration;
    }
}
