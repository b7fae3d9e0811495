package org.ibtriage.redact.alias;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibtriage.redact.text.Kind;

/** Every alias of a site, and their stored form. */
public final class AliasMap {
    private static final String FORMAT = "ibtriage-map";
    private static final int VERSION = 1;
    private static final Pattern OPENING = Pattern.compile("\"format\"\\s*:\\s*\"" + FORMAT + '"');
    private static final List<Kind> NAMED =
            List.of(Kind.HOST, Kind.DOMAIN, Kind.USER, Kind.PATH, Kind.JOB, Kind.WORD, Kind.SERIAL);
    private final ObjectMapper json = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private record Table(String kind, Blockwise pairs, LongFunction<String> print, ToLongFunction<String> parse) {}

    private final NameAliases names = new NameAliases();
    private final NumberAliases numbers;
    private final List<Table> tables;

    public AliasMap(RandomGenerator random) {
        numbers = new NumberAliases(random);
        tables = List.of(
                hex("guid", numbers.guids, 16),
                hex("mac", numbers.macs, 12),
                hex("ipv6-prefix", numbers.prefixes, 16),
                new Table("ipv4-16", numbers.wideNetworks, AliasMap::dotted, AliasMap::undotted),
                new Table("ipv4-24", numbers.narrowNetworks, AliasMap::dotted, AliasMap::undotted));
    }

    /** Whether a file that begins so is a map. */
    public static boolean opens(String head) {
        return OPENING.matcher(head).find();
    }

    public NameAliases names() {
        return names;
    }

    public NumberAliases numbers() {
        return numbers;
    }

    /** @throws MapException if it is no map, a damaged one, or one of a later version */
    void read(String file, byte[] stored) throws IOException {
        try {
            JsonNode root = json.readTree(stored);
            if (!root.path("format").asText().equals(FORMAT)) {
                throw notAMap(file);
            }
            if (root.path("version").asLong() > VERSION) {
                throw new MapException(file + ": the map has format version " + root.path("version")
                        + ", and this ibtriage reads up to " + VERSION + "; use a newer ibtriage");
            }
            if (root.path("version").asLong() != VERSION
                    || !root.path("aliases").isArray()) {
                throw new IllegalArgumentException("it lacks its version or its aliases");
            }
            root.path("aliases").forEach(this::restore);
        } catch (JacksonException | IllegalArgumentException broken) {
            if (!opens(new String(stored, StandardCharsets.UTF_8))) {
                throw notAMap(file);
            }
            throw new MapException(file + ": the map is damaged, and was left as it is: "
                    + (broken instanceof JacksonException ? "it is not valid JSON" : broken.getMessage())
                    + ". Restore it from a backup, or give --map a new name");
        }
    }

    /** One alias to a line, so that grep finds it. */
    byte[] stored() {
        List<String> lines = new ArrayList<>();
        names.entries().forEach(name -> lines.add(line(id(name.kind()), name.real(), name.alias())));
        for (Table table : tables) {
            for (Map.Entry<Long, Long> pair : table.pairs.pairs().entrySet()) {
                lines.add(line(table.kind, table.print.apply(pair.getKey()), table.print.apply(pair.getValue())));
            }
        }
        return ("{ \"format\": \"" + FORMAT + "\", \"version\": " + VERSION + ", \"aliases\": [\n"
                        + String.join(",\n", lines) + "\n] }\n")
                .getBytes(StandardCharsets.UTF_8);
    }

    private void restore(JsonNode entry) {
        String kind = entry.path("kind").asText();
        String real = entry.path("real").asText();
        String alias = entry.path("alias").asText();
        if (real.isEmpty() || alias.isEmpty()) {
            throw new IllegalArgumentException("an entry lacks its name or its alias");
        }
        for (Table table : tables) {
            if (table.kind.equals(kind)) {
                table.pairs.put(table.parse.applyAsLong(real), table.parse.applyAsLong(alias));
                return;
            }
        }
        Kind named = NAMED.stream()
                .filter(candidate -> id(candidate).equals(kind))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("\"" + kind + "\" is no kind of alias"));
        names.restore(new NameAliases.Entry(named, real, alias));
    }

    private static MapException notAMap(String file) {
        return new MapException(file + ": this is not a map of ibtriage's, and was left as it is;"
                + " give --map the site's map or, for a first redaction, a new name");
    }

    private String line(String kind, String real, String alias) {
        ObjectNode entry = json.createObjectNode();
        return "  " + entry.put("kind", kind).put("real", real).put("alias", alias);
    }

    private static String id(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static Table hex(String kind, Blockwise pairs, int digits) {
        return new Table(
                kind, pairs, value -> HexFormat.of().toHexDigits(value, digits), HexFormat::fromHexDigitsToLong);
    }

    private static String dotted(long address) {
        return (address >>> 24) + "." + (address >>> 16 & 0xff) + "." + (address >>> 8 & 0xff) + ".0";
    }

    private static long undotted(String address) {
        return Stream.of(address.split("\\.", -1)).mapToLong(Long::parseLong).reduce(0, (high, low) -> high << 8 | low);
    }
}
