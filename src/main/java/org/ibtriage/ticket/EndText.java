package org.ibtriage.ticket;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.report.data.EndFacts;
import org.ibtriage.report.data.PlainText;
import org.ibtriage.report.data.Wording;
import org.ibtriage.report.model.CounterRise;
import org.ibtriage.report.model.Inventory;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.view.EndTable;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/** Answers support's questions about one end: its hardware, its software, its state and its counters. */
record EndText(EndFacts facts, Function<PortRow, Map<Counter, CounterRise>> rises, PlainText text, Unknowns unknowns) {
    private static final String MARGIN = "  ";

    /** Support asks for these even when they are zero. */
    private static final List<Counter> ALWAYS_ASKED =
            List.of(Counter.SYMBOL_ERRORS, Counter.LINK_RECOVERIES, Counter.LINK_DOWNED, Counter.RCV_ERRORS);

    void add(String label) {
        text.gap().item(label + ": ", Wording.inFull(facts.end()));
        addHardware();
        if (!facts.isSwitch()) {
            addSoftware();
        }
        facts.cable().ifPresent(this::addCable);
        facts.ports().forEach(this::addPort);
        if (facts.ports().stream().allMatch(port -> port.counters().isEmpty())
                && (facts.end().port() != null || !facts.isSwitch())) {
            unknowns.add("Counters of " + where(), Unknowns.countersCommand(facts.end(), facts.isSwitch()));
        }
    }

    private void addHardware() {
        for (Inventory.Device device : facts.devices()) {
            answer(
                    facts.isSwitch() ? "Switch" : "Adapter",
                    part("", facts.devices().size() > 1 ? device.device() : null),
                    part("model ", device.model()),
                    part("part ", device.partNumber()),
                    part("firmware ", device.firmware()),
                    part("board ID ", device.boardId()),
                    part("serial ", device.serial()));
        }
        boolean model = facts.devices().stream().anyMatch(device -> device.model() != null);
        boolean firmware = facts.devices().stream().anyMatch(device -> device.firmware() != null);
        if (!model || !firmware) {
            String what = model ? "firmware" : firmware ? "model" : "model and firmware";
            unknowns.add(
                    (facts.isSwitch() ? "Switch " : "Adapter ") + what + " of " + where(),
                    facts.isSwitch() ? Unknowns.IBDIAGNET : "ibv_devinfo");
        }
        if (facts.devices().stream().allMatch(device -> device.serial() == null)) {
            unknowns.add(
                    (facts.isSwitch() ? "Switch" : "Adapter") + " serial number of " + where(),
                    facts.isSwitch() ? Unknowns.IBDIAGNET : Unknowns.ADAPTER_SERIAL);
        }
    }

    private void addSoftware() {
        Optional<Inventory.HostSoftware> software = facts.software();
        software.ifPresent(host -> answer(
                "Software", part("driver ", host.driver()), part("kernel ", host.kernel()), part("MPI ", host.mpi())));
        if (software.map(Inventory.HostSoftware::driver).isEmpty()) {
            unknowns.add("Driver of " + where(), "ofed_info -s; uname -r");
        }
    }

    private void addCable(Inventory.Cable cable) {
        answer(
                "Cable",
                cable.vendor(),
                part("part ", cable.partNumber()),
                part("serial ", cable.serial()),
                cable.type(),
                part("length ", cable.length()));
    }

    private void addPort(PortRow port) {
        String which = facts.ports().size() == 1
                ? ""
                : Objects.toString(part(" of ", port.device()), "") + Objects.toString(part(" port ", port.port()), "");
        answer("State" + which, EndTable.state(port));
        answer(
                "Counters" + which,
                Stream.of(Counter.values())
                        .map(port.counters()::get)
                        .filter(Objects::nonNull)
                        .filter(EndText::isOfInterest)
                        .map(EndText::exactly)
                        .toArray(String[]::new));
        answer(
                "Rise" + which,
                rises.apply(port).entrySet().stream()
                        .filter(rise -> rise.getKey().group() != Counter.Group.TRAFFIC
                                && rise.getValue().amount() > 0)
                        .map(rise ->
                                rise.getKey().label() + " " + rise.getValue().inWords())
                        .toArray(String[]::new));
    }

    static String exactly(Reading reading) {
        return reading.counter().label() + "=" + value(reading);
    }

    static String value(Reading reading) {
        return Long.toUnsignedString(reading.value()) + (reading.saturated() ? " (saturated)" : "");
    }

    static boolean isOfInterest(Reading reading) {
        return reading.value() != 0 || ALWAYS_ASKED.contains(reading.counter());
    }

    /** A host's own commands run on it; a switch is asked from any host. */
    private String where() {
        return Wording.name(facts.end()) + (facts.isSwitch() ? ", as root on any host" : ", on that host");
    }

    private void answer(String question, @Nullable String... parts) {
        String known =
                Stream.of(parts).filter(part -> part != null && !part.isEmpty()).collect(Collectors.joining(", "));
        text.item(MARGIN + question + ": ", known);
    }

    private static @Nullable String part(String label, @Nullable Object value) {
        return value == null ? null : label + value;
    }
}
