package org.ibtriage.redact;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ibtriage.parse.bundle.ManifestFile;

/** A bundle's manifest as a tree of strings, so that fields of a later collector are redacted too. */
final class ManifestTree {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Their values are the format's own words. */
    private static final Set<String> FIXED = Set.of("format", "status", "sha256");

    /** What became of the file that an item lists. */
    sealed interface Fate {
        /** It is in the redacted bundle. */
        record Kept(String file, long bytes, String sha256) implements Fate {}

        record LeftOut(String reason) implements Fate {}

        record Absent() implements Fate {}
    }

    private final ObjectNode root;

    private ManifestTree(ObjectNode root) {
        this.root = root;
    }

    /** Empty if the text is not a sound manifest of ours, and so is to be redacted as any other text. */
    static Optional<ManifestTree> of(String json) {
        try {
            return JSON.readTree(json) instanceof ObjectNode root
                            && root.path("format").asText().equals(ManifestFile.FORMAT)
                    ? Optional.of(new ManifestTree(root))
                    : Optional.empty();
        } catch (JacksonException broken) {
            return Optional.empty();
        }
    }

    /** Visits each string, and each key that is not plainly a field's name, with the key under which it stands. */
    void strings(BiConsumer<String, String> visitor) {
        strings("", root, visitor);
    }

    private static void strings(String key, JsonNode node, BiConsumer<String, String> visitor) {
        if (node.isTextual() && !FIXED.contains(key)) {
            visitor.accept(key, node.asText());
        } else if (node.isArray()) {
            node.forEach(item -> strings(key, item, visitor));
        }
        node.properties().forEach(field -> {
            if (!isFieldName(key, field.getKey())) {
                visitor.accept(key, field.getKey());
            }
            strings(field.getKey(), field.getValue(), visitor);
        });
    }

    static boolean listsHosts(String key) {
        return key.matches("(?i).*(?:host|hosts|node|nodes|nodelist|hostname)");
    }

    private static boolean isFieldName(String parent, String key) {
        return key.matches("[a-z][A-Za-z]*|sha256") && !(listsHosts(parent) && key.matches("[a-z]+") && !isOwn(key));
    }

    private static boolean isOwn(String key) {
        return key.matches("host|name|status|reason|zone|started|finished|offset|clock|via");
    }

    /** The checksum that the collector recorded for each file. */
    void checksums(BiConsumer<String, String> visitor) {
        for (JsonNode item : root.path("items")) {
            if (item.hasNonNull("file") && item.hasNonNull("sha256")) {
                visitor.accept(item.get("file").asText(), item.get("sha256").asText());
            }
        }
    }

    String redacted(UnaryOperator<String> hide, Function<String, Fate> fates) throws IOException {
        JsonNode copy = hidden("", root, hide);
        for (int i = 0; i < root.path("items").size(); i++) {
            JsonNode file = root.path("items").path(i).path("file");
            if (file.isTextual() && copy.path("items").path(i) instanceof ObjectNode item) {
                settle(item, fates.apply(file.asText()));
            }
        }
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(copy).replace("\r\n", "\n") + "\n";
    }

    private static void settle(ObjectNode item, Fate fate) {
        if (fate instanceof Fate.Kept kept) {
            item.put("file", kept.file()).put("bytes", kept.bytes()).put("sha256", kept.sha256());
            return;
        }
        // A checksum of the real file would confirm a guess at its names.
        item.remove(Set.of("bytes", "sha256"));
        if (fate instanceof Fate.LeftOut leftOut) {
            item.remove("file");
            item.put("status", "skipped").put("reason", leftOut.reason());
        }
    }

    private static JsonNode hidden(String key, JsonNode node, UnaryOperator<String> hide) {
        if (node.isObject()) {
            ObjectNode copy = JSON.createObjectNode();
            node.properties()
                    .forEach(field -> copy.set(
                            isFieldName(key, field.getKey()) ? field.getKey() : hide.apply(field.getKey()),
                            hidden(field.getKey(), field.getValue(), hide)));
            return copy;
        }
        if (node.isArray()) {
            ArrayNode copy = JSON.createArrayNode();
            node.forEach(item -> copy.add(hidden(key, item, hide)));
            return copy;
        }
        return node.isTextual() && !FIXED.contains(key) ? TextNode.valueOf(hide.apply(node.asText())) : node;
    }
}
