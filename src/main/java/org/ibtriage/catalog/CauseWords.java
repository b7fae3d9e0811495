package org.ibtriage.catalog;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ibtriage.config.Notes;
import org.ibtriage.config.ResourceIndex;
import org.ibtriage.config.YamlNode;
import org.ibtriage.value.Cause;
import org.jspecify.annotations.Nullable;

/**
 * What a cause is called in a report and in a ticket, from causes.yaml.
 *
 * @param words a few, to stand beside a part
 * @param subjects how the subject of a ticket begins, chosen as a request is
 * @param requests what a ticket asks of the vendor; the first that applies is taken, and the last always does
 */
public record CauseWords(String words, List<Variant> subjects, List<Variant> requests) {
    private static final Map<Cause, CauseWords> ALL = read();

    /**
     * One way to put a subject or a request.
     *
     * @param tried it applies only after this repair
     * @param atALink it applies only if the first suspect is a link or a port
     */
    public record Variant(Notes.@Nullable Repair tried, boolean atALink, List<String> conditions, String text) {}

    public static CauseWords of(Cause cause) {
        return Objects.requireNonNull(ALL.get(cause), () -> "causes.yaml lacks " + cause);
    }

    private static Map<Cause, CauseWords> read() {
        Map<Cause, CauseWords> all = new EnumMap<>(Cause.class);
        for (YamlNode entry :
                ResourceIndex.parse("causes", "causes").get("causes").items()) {
            entry.only("cause", "like", "words", "subject", "request");
            List<Variant> requests = entry.find("like")
                    .map(other -> Objects.requireNonNull(all.get(other.oneOf(Cause.class))).requests)
                    .orElseGet(() -> variants(entry.get("request")));
            all.put(
                    entry.get("cause").oneOf(Cause.class),
                    new CauseWords(entry.get("words").text(), variants(entry.get("subject")), requests));
        }
        return all;
    }

    private static List<Variant> variants(YamlNode node) {
        return node.items().stream().map(CauseWords::variant).toList();
    }

    private static Variant variant(YamlNode node) {
        if (!node.isMapping()) {
            return new Variant(null, false, List.of(), node.text());
        }
        node.only("tried", "at-a-link", "conditions", "text");
        return new Variant(
                node.find("tried")
                        .map(repair -> repair.oneOf(Notes.Repair.class))
                        .orElse(null),
                node.find("at-a-link").map(YamlNode::bool).orElse(false),
                node.find("conditions").stream()
                        .flatMap(ids -> ids.items().stream())
                        .map(YamlNode::text)
                        .toList(),
                node.get("text").text());
    }
}
