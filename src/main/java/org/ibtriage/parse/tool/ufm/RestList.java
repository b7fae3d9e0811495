package org.ibtriage.parse.tool.ufm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.Stamp;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.tool.RecordFile;
import org.ibtriage.parse.tool.ToolRun;
import org.ibtriage.value.Citation;

/** Reads what UFM's REST interface answers for /app/events and /resources/ports, whole or a page of it. */
public final class RestList implements RecordFile {
    private static final int SAMPLE = 8192;
    private static final Pattern JSON_START = Pattern.compile("(?m)^ *+(?:\\[\\s*+)?\\{\\s*+\"");
    private static final String OF_EVENTS = "object_path";
    private static final String OF_PORTS = "logical_state";

    private final List<Line> events = new ArrayList<>();
    private final ToolRun ports = new ToolRun("UFM's list of ports", null, Stamp.UNKNOWN);
    private final long linesAbove;
    private String file = "";

    private RestList(String above) {
        linesAbove = above.lines().count();
    }

    /** Recognises such a list by the start of its file. */
    public static Optional<RecordFile> of(String head) {
        String sample = head.substring(0, Math.min(head.length(), SAMPLE));
        boolean listed = sample.indexOf('{') >= 0
                && ((has(sample, OF_EVENTS) && has(sample, "severity"))
                        || (has(sample, OF_PORTS) && has(sample, "physical_state")));
        Matcher start = JSON_START.matcher(sample);
        return listed && start.find()
                ? Optional.of(new RestList(sample.substring(0, start.start())))
                : Optional.empty();
    }

    private static boolean has(String json, String field) {
        return json.contains('"' + field + '"');
    }

    @Override
    public void read(InputStream utf8, String name, Sink sink) throws IOException {
        file = name;
        BufferedReader text = new BufferedReader(new InputStreamReader(utf8, UTF_8));
        for (long number = 1; number <= linesAbove; number++) {
            sink.other(Line.of(file, number, Objects.requireNonNullElse(text.readLine(), "")));
        }
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                .build();
        try (JsonParser json = factory.createParser(text)) {
            try {
                while (json.nextToken() != null) {
                    readValue(json);
                }
            } catch (JsonProcessingException broken) {
                sink.problem("line " + line(json)
                        + ": UFM's list is cut or damaged, or other text follows it; it was read up to there");
            }
            sink.used(linesAbove + 1, line(json));
        }
        // Each line opens with its time.
        events.stream().sorted(Comparator.comparing(Line::text)).forEach(sink::message);
        Section section = ports.section();
        if (!section.observations().isEmpty()) {
            sink.add(section);
        }
    }

    private void readValue(JsonParser json) throws IOException {
        if (json.isExpectedStartArrayToken()) {
            while (json.nextToken() != JsonToken.END_ARRAY) {
                readValue(json);
            }
        } else if (json.isExpectedStartObjectToken()) {
            readObject(json);
        }
    }

    private void readObject(JsonParser json) throws IOException {
        Map<String, String> fields = new HashMap<>();
        Map<String, Long> lines = new HashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            JsonToken token = json.nextToken();
            if (token.isStructStart()) {
                readValue(json);
            } else if (token != JsonToken.VALUE_NULL && !json.getText().equals("N/A")) {
                fields.put(name, json.getText());
                lines.put(name, line(json));
            }
        }
        RestEntry entry = new RestEntry(fields);
        if (fields.containsKey(OF_EVENTS) && fields.containsKey("description")) {
            Citation quote = new Citation(file, lines.getOrDefault("description", 1L), entry.get("description"));
            events.add(new Line(entry.asLogLine(), quote, null, Stamp.UNKNOWN, null));
        } else if (fields.containsKey(OF_PORTS)) {
            entry.asPort(new Citation(file, lines.getOrDefault(OF_PORTS, 1L), entry.quote(OF_PORTS)))
                    .ifPresent(ports::add);
        }
    }

    private long line(JsonParser json) {
        return linesAbove + json.currentLocation().getLineNr();
    }
}
