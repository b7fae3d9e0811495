package org.ibtriage.ticket;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.ibtriage.report.data.PlainText;
import org.ibtriage.report.data.Wording;
import org.ibtriage.report.model.Suspect;

/** What support asks and the input does not say, each with a read-only command that finds it out. */
final class Unknowns {
    /** The collector runs ibdiagnet only if its settings file does not make it reset the counters. */
    static final String IBDIAGNET = "ibtriage-collect";

    static final String ALL_COUNTERS = "ibqueryerrors --skip-sl -r";

    static final String ADAPTER_SERIAL = "sudo lspci -vv -d 15b3: | grep -F -e Mellanox -e '[PN]' -e '[SN]'";

    private final Map<String, String> commands = new LinkedHashMap<>();

    void add(String what, String command) {
        commands.putIfAbsent(what, command);
    }

    void addTo(PlainText text) {
        if (!commands.isEmpty()) {
            text.gap().line("Not yet known, and how we can find out:");
            // What one command finds out stands together, above that command.
            commands.entrySet().stream()
                    .collect(Collectors.groupingBy(
                            Map.Entry::getValue,
                            LinkedHashMap::new,
                            Collectors.mapping(Map.Entry::getKey, Collectors.toList())))
                    .forEach((command, facts) -> {
                        facts.subList(0, facts.size() - 1).forEach(what -> text.item("- ", what + ";"));
                        Wording.addCommand(text.item("- ", facts.get(facts.size() - 1) + ":"), "", command);
                    });
        }
    }

    static String countersCommand(Suspect.End end, boolean isSwitch) {
        if (isSwitch && end.guid() != null && end.port() != null) {
            return "perfquery -G " + end.guid() + " " + end.port();
        }
        return isSwitch ? ALL_COUNTERS : "grep -H . /sys/class/infiniband/*/ports/*/counters/*";
    }

    /** The collector gives mlxlink the port's label on the faceplate, the subnet, and a device name that it takes. */
    static String cableCommand(Suspect.End end, boolean isSwitch) {
        return isSwitch && end.guid() != null && end.port() != null
                ? "ibtriage-collect --link " + end.guid() + ":" + end.port()
                : "ibtriage-collect";
    }
}
