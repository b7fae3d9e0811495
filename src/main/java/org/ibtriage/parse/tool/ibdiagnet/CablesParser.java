package org.ibtriage.parse.tool.ibdiagnet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibtriage.observation.Observation.CableSeen;
import org.ibtriage.observation.Observation.Measurement;
import org.ibtriage.observation.Observation.Quantity;
import org.ibtriage.observation.Section;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.tool.Figures;
import org.ibtriage.parse.tool.Rates;
import org.ibtriage.parse.tool.ToolParser;
import org.ibtriage.parse.tool.ToolRun;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Speed;
import org.jspecify.annotations.Nullable;

/** ibdiagnet2.cables: a block of "Key: value" lines for each port that has a cable. */
final class CablesParser implements ToolParser {
    private static final Pattern ROW = Pattern.compile("([A-Z][\\w (),/-]{1,40}?) *: *(.*)");
    private static final Pattern POWER = Pattern.compile("[RT]X\\d Power");
    private static final Pattern BIAS = Pattern.compile("TX\\d Bias");

    private final DumpHeader header;
    private final Map<String, String> values = new HashMap<>();
    private final List<Measurement> measurements = new ArrayList<>();
    private @Nullable ToolRun run;
    private @Nullable BlockHeading heading;

    CablesParser(DumpHeader header) {
        this.header = header;
    }

    /** From a list such as "SDR/DDR/QDR/FDR/EDR". */
    static @Nullable Speed fastest(String speeds) {
        return Rates.best(speeds.replace('/', ',')).speed();
    }

    @Override
    public boolean accept(Line line) {
        String text = line.text().strip();
        Optional<BlockHeading> next = text.startsWith("Port=") ? BlockHeading.of(text, line) : Optional.empty();
        if (next.isPresent()) {
            closeBlock();
            heading = next.get();
            return text.contains("Port Name=") && !text.contains("Device=");
        }
        if (heading == null || text.isEmpty() || BlockHeading.isRule(text)) {
            return false;
        }
        Matcher row = ROW.matcher(text);
        if (!row.matches() || values.putIfAbsent(row.group(1), row.group(2)) != null) {
            if (!text.contains(":") || text.startsWith("Vendor:")) {
                closeBlock();
            }
            return false;
        }
        measure(row.group(1), row.group(2), line.citation());
        return true;
    }

    private void measure(String key, String value, Citation citation) {
        Quantity quantity;
        Optional<Double> number = Figures.leading(value).filter(figure -> figure != 0);
        if (key.equals("Temperature")) {
            quantity = Quantity.TEMPERATURE_C;
        } else if (BIAS.matcher(key).matches()) {
            quantity = Quantity.BIAS_MA;
        } else if (POWER.matcher(key).matches() && value.contains("mW,")) {
            quantity = key.startsWith("R") ? Quantity.RX_POWER_DBM : Quantity.TX_POWER_DBM;
            number = Figures.leading(value.substring(value.indexOf(',') + 1)).filter(dbm -> dbm > Figures.DARK_DBM);
        } else {
            return;
        }
        number.ifPresent(figure -> measurements.add(new Measurement(quantity, figure, null, null, citation)));
    }

    private void closeBlock() {
        if (heading != null && Stream.of("Vendor", "PN", "SN", "Temperature").anyMatch(values::containsKey)) {
            if (run == null) {
                run = header.open("cables", heading.line());
            }
            run.add(new CableSeen(
                    heading.port(),
                    value("Vendor"),
                    value("PN"),
                    value("SN"),
                    value("Type"),
                    value("Length"),
                    fastest(values.getOrDefault("SupportedSpeed", "")),
                    List.copyOf(measurements),
                    heading.line().citation()));
        }
        heading = null;
        values.clear();
        measurements.clear();
    }

    private @Nullable String value(String key) {
        String value = values.getOrDefault(key, "");
        return value.isEmpty() || value.equals("N/A") ? null : value;
    }

    @Override
    public List<Section> finish() {
        closeBlock();
        return run == null ? List.of() : List.of(run.section());
    }
}
