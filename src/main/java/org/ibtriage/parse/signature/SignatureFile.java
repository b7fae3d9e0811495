package org.ibtriage.parse.signature;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.ibtriage.config.MetricNames;
import org.ibtriage.config.Nearest;
import org.ibtriage.config.YamlNode;
import org.ibtriage.observation.EventKind;
import org.ibtriage.parse.envelope.LogFormat;

/** Reads the signatures of one stack, in the form that docs/signatures.md describes. */
final class SignatureFile {
    private static final int VERSION = 1;
    private static final int DEFAULT_WITHIN = 10;
    private static final int MOST_WITHIN = 1000;
    private static final int LONGEST_ANCHOR = 200;
    private static final Pattern ID = Pattern.compile("[a-z0-9][a-z0-9-]*");
    private static final Map<String, Optional<EventKind>> EVENTS = events();

    private final String file;
    private final Function<String, LinePattern> compiler;
    private final boolean needsAnchors;

    SignatureFile(String file, Function<String, LinePattern> compiler) {
        this(file, compiler, true);
    }

    SignatureFile(String file, Function<String, LinePattern> compiler, boolean needsAnchors) {
        this.needsAnchors = needsAnchors;
        this.file = file;
        this.compiler = compiler;
    }

    List<Signature> read(YamlNode root) {
        root.only("version", "stack", "log", "prefixes", "signatures", "conditions", "steps", MetricNames.KEY);
        if (root.get("version").integer() != VERSION) {
            throw root.get("version").error("this ibtriage reads signature files of version " + VERSION + " only");
        }
        if (!root.get("signatures").isPresent()
                && (root.get("conditions").isPresent()
                        || root.get(MetricNames.KEY).isPresent())) {
            return List.of();
        }
        String stack = root.get("stack").text();
        LogFormat log = root.get("log").oneOf(LogFormat.class);
        List<LinePattern> prefixes =
                root.get("prefixes").items().stream().map(this::pattern).toList();
        List<Signature> signatures = new ArrayList<>();
        for (YamlNode entry : root.get("signatures").items()) {
            signatures.add(signature(entry, stack, log, prefixes));
        }
        return signatures;
    }

    private Signature signature(YamlNode entry, String stack, LogFormat log, List<LinePattern> prefixes) {
        entry.only(
                "id",
                "event",
                "condition",
                "meaning",
                "log",
                "anchor",
                "pattern",
                "set",
                "stamped",
                "follow",
                "join",
                "within",
                "samples");
        String id = entry.get("id").text();
        if (!ID.matcher(id).matches()) {
            throw entry.get("id").error("an id is made of small letters, digits and hyphens, unlike \"" + id + "\"");
        }
        YamlNode event = entry.get("event");
        Optional<String> condition = entry.find("condition").map(YamlNode::text);
        Optional<EventKind> kind = condition.isPresent() && !event.isPresent()
                ? Optional.of(EventKind.CONDITION)
                : EVENTS.get(event.text());
        if (kind == null) {
            kind = event.oneOf(EVENTS);
        }
        List<Signature.Part> parts = new ArrayList<>(List.of(part(entry, true)));
        for (YamlNode next : entry.get("follow").items()) {
            next.only("anchor", "pattern", "set", "stamped", "alone");
            parts.add(part(next, next.find("alone").map(YamlNode::bool).orElse(false)));
        }
        int within = entry.find("within").map(YamlNode::integer).orElse(DEFAULT_WITHIN);
        if (within < 1 || within > MOST_WITHIN) {
            throw entry.get("within").error("\"within\" is a number of lines from 1 to " + MOST_WITHIN);
        }
        YamlNode meaning = entry.get("meaning");
        return new Signature(
                id,
                stack,
                entry.find("log").map(own -> own.oneOf(LogFormat.class)).orElse(log),
                kind.orElse(null),
                meaning.isPresent() || (kind.isPresent() && condition.isEmpty())
                        ? meaning.text().strip()
                        : "",
                condition.orElse(null),
                prefixes,
                parts,
                entry.get("join").items().stream()
                        .map(name -> field(name.text(), name))
                        .toList(),
                within,
                entry.find("samples").map(YamlNode::text).orElse(""),
                file + ":" + entry.line());
    }

    private Signature.Part part(YamlNode entry, boolean alone) {
        YamlNode anchor = entry.get("anchor");
        if (needsAnchors && anchor.items().isEmpty()) {
            throw anchor.error("\"anchor\" is missing: give a few words that stand in every such line");
        }
        List<String> anchors =
                anchor.items().stream().map(SignatureFile::anchor).toList();
        Map<String, String> constants = new LinkedHashMap<>();
        entry.get("set").entries().forEach((name, value) -> constants.put(field(name, value), value.text()));
        LinePattern pattern = entry.find("pattern").map(this::pattern).orElseGet(() -> compiler.apply(anyOf(anchors)));
        return new Signature.Part(
                anchors,
                pattern,
                constants,
                alone,
                entry.find("stamped").map(YamlNode::bool).orElse(false));
    }

    private static String anchor(YamlNode node) {
        String text = node.text();
        if (text.length() < AnchorFilter.SHORTEST_ANCHOR) {
            throw node.error("an anchor needs at least " + AnchorFilter.SHORTEST_ANCHOR + " characters");
        }
        if (text.length() > LONGEST_ANCHOR) {
            throw node.error("an anchor is a few words, of at most " + LONGEST_ANCHOR + " characters");
        }
        if (text.contains("  ") || text.contains("\t") || text.contains("\n") || text.contains("\r")) {
            throw node.error("an anchor cannot span a tab, a line end or several blanks; take the words on one side");
        }
        return text;
    }

    private static String anyOf(List<String> anchors) {
        StringBuilder regex = new StringBuilder();
        for (String anchor : anchors) {
            regex.append(regex.isEmpty() ? "" : "|");
            for (int i = 0; i < anchor.length(); i++) {
                char c = anchor.charAt(i);
                regex.append("\\.[]{}()*+?^$|".indexOf(c) < 0 ? "" : "\\").append(c);
            }
        }
        return regex.toString();
    }

    private LinePattern pattern(YamlNode node) {
        try {
            return compiler.apply(node.text().strip());
        } catch (IllegalArgumentException invalid) {
            throw node.error(String.valueOf(invalid.getMessage()));
        }
    }

    private static String field(String name, YamlNode place) {
        if (FieldNames.field(name) == null) {
            throw place.error("unknown field \"" + name + "\"; the nearest valid field is \""
                    + Nearest.to(name, FieldNames.all()) + "\"");
        }
        return name;
    }

    private static Map<String, Optional<EventKind>> events() {
        Map<String, Optional<EventKind>> events = new LinkedHashMap<>();
        for (EventKind kind : EventKind.values()) {
            events.put(kind.name().toLowerCase(Locale.ROOT).replace('_', '-'), Optional.of(kind));
        }
        events.remove("condition");
        events.put("none", Optional.empty());
        return events;
    }
}
