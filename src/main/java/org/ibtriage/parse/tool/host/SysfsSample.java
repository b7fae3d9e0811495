package org.ibtriage.parse.tool.host;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.ibtriage.observation.Detail;
import org.ibtriage.observation.Observation;
import org.ibtriage.observation.PortStatus;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Section;
import org.ibtriage.parse.tool.CounterNames;
import org.ibtriage.parse.tool.Figures;
import org.ibtriage.parse.tool.PortWords;
import org.ibtriage.parse.tool.Rates;
import org.ibtriage.parse.tool.ToolRun;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Guid;
import org.ibtriage.value.NodeKind;
import org.ibtriage.value.Reading;
import org.jspecify.annotations.Nullable;

/** The values of any number of sysfs files, read at one moment on one host. */
final class SysfsSample {
    static final String FORMAT = "sysfs";
    private static final String UEVENT = "device/uevent";
    private static final String PCI_SLOT = "PCI_SLOT_NAME=";

    private final ToolRun run;
    private final Set<SysfsPath> files = new HashSet<>();
    private final Map<String, Device> devices = new LinkedHashMap<>();

    SysfsSample(ToolRun run) {
        this.run = run;
    }

    /** Whether this file has its value already, so that another value belongs to a later sample. */
    boolean has(SysfsPath file) {
        return file.port() != null && files.contains(file);
    }

    void put(SysfsPath file, String text, Citation citation) {
        String value = text.strip();
        if (value.isEmpty()) {
            return;
        }
        Device device = devices.computeIfAbsent(
                file.device(),
                name -> new Device(
                        run.here().withDevice(name).withPci(file.pci()).withKind(NodeKind.ADAPTER)));
        Integer port = file.port();
        boolean used = port == null
                ? device.put(file.attribute(), value, citation)
                : device.ports.computeIfAbsent(port, Port::new).put(file.attribute(), value, citation);
        if (used) {
            files.add(file);
        }
    }

    Section section() {
        devices.values().forEach(device -> device.addTo(run));
        return run.section();
    }

    private static final class Device {
        private final Map<Detail, String> details = new TreeMap<>();
        private final Map<Integer, Port> ports = new TreeMap<>();
        private Ref ref;
        private @Nullable Citation citation;
        private @Nullable Citation pcieCitation;

        Device(Ref ref) {
            this.ref = ref;
        }

        boolean put(String attribute, String value, Citation at) {
            switch (attribute) {
                case "node_guid" -> ref = ref.withGuid(Guid.parse(value).orElse(null));
                case "node_desc" -> ref = ref.withDescription(value);
                case "sys_image_guid" ->
                    Guid.parse(value).ifPresent(guid -> details.put(Detail.SYSTEM_GUID, guid.toString()));
                case "fw_ver" -> details.put(Detail.FIRMWARE, value);
                case "board_id" -> details.put(Detail.BOARD_ID, value);
                case "hca_type" -> putModel(value);
                case "device/current_link_speed" -> putPcie(Detail.PCIE_SPEED, value, at);
                case "device/current_link_width" -> putPcie(Detail.PCIE_LANES, value, at);
                case "device/max_link_speed" -> putPcie(Detail.PCIE_CAPABLE_SPEED, value, at);
                case "device/max_link_width" -> putPcie(Detail.PCIE_CAPABLE_LANES, value, at);
                default -> {
                    if (!attribute.equals(UEVENT) || !value.startsWith(PCI_SLOT)) {
                        return false;
                    }
                    ref = ref.withPci(value.substring(PCI_SLOT.length()));
                }
            }
            citation = Objects.requireNonNullElse(citation, at);
            return true;
        }

        private void putModel(String type) {
            details.put(Detail.MODEL, type);
            if (type.startsWith("MT")) {
                Figures.leading(type.substring(2))
                        .ifPresent(id -> details.put(Detail.DEVICE_ID, Long.toString(id.longValue())));
            }
        }

        /** A virtual function has no link of its own: it shows "Unknown", and 0 or 255 lanes. */
        private void putPcie(Detail detail, String value, Citation at) {
            if (Figures.leading(value).filter(n -> n > 0 && n < 255).isPresent()) {
                details.put(detail, value.replaceFirst("[^\\d.].*", ""));
                if (pcieCitation == null || detail == Detail.PCIE_LANES) {
                    pcieCitation = at;
                }
            }
        }

        void addTo(ToolRun run) {
            List<Detail> parts =
                    List.of(Detail.PCIE_SPEED, Detail.PCIE_LANES, Detail.PCIE_CAPABLE_SPEED, Detail.PCIE_CAPABLE_LANES);
            if (pcieCitation != null && details.keySet().containsAll(parts)) {
                List<Double> link = parts.stream()
                        .map(details::remove)
                        .map(Figures::leading)
                        .map(Optional::orElseThrow)
                        .toList();
                run.add(new Observation.PcieLinkSeen(
                        ref,
                        link.get(0),
                        link.get(1).intValue(),
                        link.get(2),
                        link.get(3).intValue(),
                        pcieCitation));
            }
            if (citation != null) {
                run.add(new Observation.NodeSeen(ref, Map.copyOf(details), citation));
            }
            ports.values().forEach(port -> port.addTo(run, ref));
        }
    }

    private static final class Port {
        private final List<Reading> readings = new ArrayList<>();
        private Ref ref;
        private PortStatus status = PortStatus.UNKNOWN;
        private @Nullable Citation citation;

        Port(int number) {
            ref = Ref.NONE.withPort(number);
        }

        boolean put(String attribute, String value, Citation at) {
            switch (attribute) {
                case "state" -> {
                    status = status.withState(PortWords.state(value).orElse(null));
                    citation = at;
                }
                case "phys_state" ->
                    status = status.withPhysical(PortWords.physical(value).orElse(null));
                case "link_layer" ->
                    status = status.withLinkLayer(PortWords.linkLayer(value).orElse(null));
                case "rate" ->
                    status = status.withRate(Rates.parse(value))
                            .withGbps(Figures.leading(value).orElse(null));
                case "lid" -> ref = ref.withLid(Figures.lid(value).orElse(null));
                case "gids/0" -> ref = ref.withPortGuid(lowHalf(value).orElse(null));
                case "gid_attrs/ndevs/0" -> ref = ref.withNetdev(value);
                default -> {
                    return putCounter(attribute, value, at);
                }
            }
            citation = Objects.requireNonNullElse(citation, at);
            return true;
        }

        private static Optional<Guid> lowHalf(String gid) {
            return gid.length() == 39 ? Guid.parse(gid.substring(20)) : Optional.empty();
        }

        private boolean putCounter(String attribute, String value, Citation at) {
            int slash = attribute.indexOf('/');
            String folder = attribute.substring(0, Math.max(slash, 0));
            if (!Set.of("counters", "counters_ext", "hw_counters").contains(folder)) {
                return false;
            }
            Optional<Counter> counter =
                    CounterNames.find(attribute.substring(slash + 1).replace("_64", ""));
            Optional<Long> count = Figures.count(value);
            if (counter.isEmpty() || count.isEmpty()) {
                return false;
            }
            // The kernel widens the traffic counters wherever the device can; one that stands at 2^32-1 is narrow.
            long ceiling = counter.get().ceiling();
            boolean wide = folder.equals("counters_ext")
                    || count.get() > ceiling
                    || (counter.get().group() == Counter.Group.TRAFFIC && count.get() != ceiling);
            readings.add(new Reading(counter.get(), count.get(), wide, at));
            return true;
        }

        void addTo(ToolRun run, Ref device) {
            Ref port = ref.or(device);
            if (citation != null) {
                run.add(new Observation.PortSeen(port, status.meaningful(), null, citation));
            }
            if (!readings.isEmpty()) {
                run.add(new Observation.CountersRead(
                        port, List.copyOf(readings), readings.get(0).citation()));
            }
        }
    }
}
