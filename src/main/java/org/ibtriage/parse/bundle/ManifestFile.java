package org.ibtriage.parse.bundle;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.ibtriage.input.InputException;
import org.ibtriage.observation.Manifest;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.Stamp;
import org.ibtriage.value.Citation;
import org.jspecify.annotations.Nullable;

/** Reads the collector's manifest.json. Fields that it does not know are ignored, so that a version can gain some. */
public final class ManifestFile {
    /** The value of "format", which tells our manifest from those of other programs. */
    public static final String FORMAT = "ibtriage-bundle";

    private static final int VERSION = 1;
    private static final int LONGEST_QUOTE = 600;
    private static final Pattern ESSENTIAL = Pattern.compile(
            "(?:ibnetdiscover|iblinkinfo|ibqueryerrors|perfquery|sminfo|ibstat|ibstatus|ibv_devinfo|mlxlink)(?: .*)?");

    /** The manifest is ours, but of no use. The files beside it can still be read. */
    public static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1;

        Unreadable(String cause) {
            super("the manifest was not used, because " + cause);
        }
    }

    private ManifestFile() {}

    /** Throws an {@link InputException} if a newer collector wrote it, since any field may then mean something else. */
    public static Bundle read(String name, InputStream in) throws IOException, Unreadable {
        try {
            byte[] json = in.readAllBytes();
            JsonNode root = new ObjectMapper().readTree(json);
            if (!FORMAT.equals(text(root, "format")) || !root.path("version").isIntegralNumber()) {
                throw new Unreadable("it does not state its format and version");
            }
            if (root.path("version").asLong() > VERSION) {
                throw new InputException(
                        name,
                        "the bundle has format version " + root.path("version") + ", and this ibtriage reads up to "
                                + VERSION + "; use a newer ibtriage");
            }
            return bundle(root, itemLines(name, json));
        } catch (JacksonException broken) {
            throw new Unreadable("it is not valid JSON"
                    + (broken.getLocation() == null
                            ? ""
                            : " (line " + broken.getLocation().getLineNr() + ")"));
        } catch (DateTimeException broken) {
            throw new Unreadable("a time in it cannot be read (" + broken.getMessage() + ")");
        }
    }

    /** Where each item starts. */
    private static List<Citation> itemLines(String name, byte[] json) throws IOException {
        List<String> lines = new String(json, StandardCharsets.UTF_8).lines().toList();
        List<Citation> citations = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                JsonPointer place = parser.getParsingContext().pathAsPointer();
                if (place.matchesProperty("items") && place.tail().mayMatchElement()) {
                    int number =
                            Math.min(lines.size(), parser.currentTokenLocation().getLineNr());
                    String line = lines.get(number - 1);
                    citations.add(new Citation(
                            name,
                            number,
                            line.substring(0, Math.min(line.length(), LONGEST_QUOTE))
                                    .strip()));
                    parser.skipChildren();
                }
            }
        }
        return citations;
    }

    private static Bundle bundle(JsonNode root, List<Citation> lines) throws Unreadable {
        String host = text(root, "host");
        Instant collected = time(root, root.has("finished") ? "finished" : "started");
        if (host == null || collected == null) {
            throw new Unreadable("it does not name its host and time");
        }
        if (!root.path("items").isArray()) {
            throw new Unreadable("it does not list its files");
        }
        ZoneId zone = zone(root);
        Map<String, Origin> files = new LinkedHashMap<>();
        Shortages missing = new Shortages();
        NodeVisits visits = new NodeVisits(zone.getRules().getOffset(collected), collected);
        for (int i = 0; i < lines.size(); i++) {
            JsonNode item = root.path("items").path(i);
            String node = host.equals(text(item, "host")) ? null : text(item, "host");
            if (node != null && item.has("contact")) {
                visits.add(item, node, Objects.requireNonNullElse(time(item, "started"), collected), lines.get(i));
            }
            String file = text(item, "file");
            if (file != null) {
                files.put(file, origin(file, item, zone));
            }
            if (!isOk(item)) {
                missing.add(what(item), reason(item), node);
            }
        }
        Map<String, NodeClock> clocks = visits.clocks();
        Map<String, Duration> ahead = new TreeMap<>();
        clocks.forEach((node, clock) -> ahead.put(node, clock.ahead()));
        ahead.values().removeIf(Duration::isZero);
        return new Bundle(
                new Manifest(host, zone, collected, missing.list(), ahead, null), files, clocks, visits.evidence());
    }

    private static ZoneId zone(JsonNode root) {
        String zone = text(root, "zone");
        if (zone != null && ZoneId.getAvailableZoneIds().contains(zone)) {
            return ZoneId.of(zone);
        }
        return ZoneOffset.of(Objects.requireNonNullElse(text(root, "utcOffset"), "Z"));
    }

    private static Origin origin(String file, JsonNode item, ZoneId zone) {
        String command = text(item, "command");
        Instant modified = time(item, "modified");
        // When a log was copied says nothing of when its lines were written.
        Instant started = modified == null ? time(item, "started") : null;
        boolean essential =
                isOk(item) && command != null && ESSENTIAL.matcher(command).matches();
        return new Origin(
                essential ? Origin.Kind.ESSENTIAL : kindOf(file),
                null,
                text(item, "host"),
                command,
                started == null
                        ? Stamp.UNKNOWN
                        : new Stamp.Exact(started, zone.getRules().getOffset(started)),
                text(item, "subnet"),
                modified,
                text(item, "sha256"),
                shortfall(item));
    }

    private static Origin.Kind kindOf(String file) {
        if (file.equals("notes.yaml")) {
            return Origin.Kind.NOTES;
        }
        return file.startsWith("added/") ? Origin.Kind.LOOSE : Origin.Kind.COLLECTED;
    }

    private static @Nullable String shortfall(JsonNode item) {
        String status = item.path("status").asText();
        if (status.equals("timeout") || status.equals("crashed")) {
            return "the command did not finish: " + reason(item);
        }
        return item.path("truncated").asBoolean() ? ParsedFile.TRUNCATED : null;
    }

    private static String what(JsonNode item) {
        if (item.has("contact")) {
            return "the node's own part";
        }
        return item.path(item.hasNonNull("command") ? "command" : item.hasNonNull("source") ? "source" : "file")
                .asText();
    }

    private static boolean isOk(JsonNode item) {
        return item.path("status").asText("ok").equals("ok");
    }

    private static String reason(JsonNode item) {
        return item.path("reason").asText(item.path("status").asText());
    }

    private static @Nullable Instant time(JsonNode node, String field) {
        String text = text(node, field);
        return text == null ? null : Instant.parse(text);
    }

    private static @Nullable String text(JsonNode node, String field) {
        String text = node.path(field).asText("");
        return text.isEmpty() ? null : text;
    }
}
