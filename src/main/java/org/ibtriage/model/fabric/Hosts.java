package org.ibtriage.model.fabric;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ibtriage.model.WhileBuilding;
import org.ibtriage.value.FabricSuffix;

/** Every host of the input, found by short or full name in any case, or by address. */
public final class Hosts {
    private static final Pattern ADDRESS = Pattern.compile("[\\d.]+|.*:.*");
    static final Pattern FABRIC_SUFFIX = Pattern.compile("[-_]" + FabricSuffix.WORD + "\\d*$");

    private final Map<String, Host> byKey = new LinkedHashMap<>();
    private final Map<String, Host> byAddress = new HashMap<>();
    private final Map<String, Host> byPod = new HashMap<>();
    private final Set<Host> onlyInHostsFile = new HashSet<>();
    private final Host nameless = new Host("this host", Host.Known.BY_ROLE);

    /** Writer of logs and tool output that do not say where they come from. */
    public Host nameless() {
        return nameless;
    }

    @WhileBuilding
    public Host named(String name) {
        return met(withName(name));
    }

    private Host met(Host host) {
        if (!onlyInHostsFile.isEmpty()) {
            onlyInHostsFile.remove(host);
        }
        return host;
    }

    private Host withName(String name) {
        Host known = byKey.get(name);
        if (known != null && name.equals(known.label())) {
            return known;
        }
        if (ADDRESS.matcher(name).matches()) {
            return at(name);
        }
        String shortName = shorten(name);
        if (byPod.containsKey(shortName)) {
            return byPod.get(shortName);
        }
        if (shortName.equalsIgnoreCase("localhost")) {
            return nameless;
        }
        return byKey.computeIfAbsent(
                shortName.toLowerCase(Locale.ROOT), key -> new Host(shortName, Host.Known.BY_NAME));
    }

    /** Drops the domain, and the suffix of an IPoIB address. */
    public static String shorten(String name) {
        int dot = name.indexOf('.');
        String bare = dot > 0 ? name.substring(0, dot) : name;
        return bare.indexOf('i') < 0 ? bare : FABRIC_SUFFIX.matcher(bare).replaceFirst("");
    }

    @WhileBuilding
    public Host at(String address) {
        return met(byAddress.computeIfAbsent(address, key -> {
            Host host = new Host(address, Host.Known.BY_ADDRESS);
            host.address = address;
            return host;
        }));
    }

    /** A hosts file also lists printers and service processors, so a host counts only once something else names it. */
    @WhileBuilding
    public void tie(String name, String address) {
        int before = byKey.size();
        Host host = withName(name);
        if (byKey.size() > before) {
            onlyInHostsFile.add(host);
        }
        if (host.known() == Host.Known.BY_NAME
                && byAddress.putIfAbsent(address, host) == null
                && host.address == null) {
            host.address = address;
        }
    }

    /** From now on, the pod's name means the node on which it ran. */
    @WhileBuilding
    public void placePod(String pod, String node) {
        byPod.putIfAbsent(shorten(pod), named(node));
    }

    Optional<Host> find(String name) {
        String shortName = shorten(name);
        return ADDRESS.matcher(name).matches()
                ? Optional.ofNullable(byAddress.get(name))
                : Optional.ofNullable(byPod.getOrDefault(shortName, byKey.get(shortName.toLowerCase(Locale.ROOT))));
    }

    Map<String, Host> byEveryName() {
        Map<String, Host> all = new LinkedHashMap<>(byKey);
        all.putAll(byAddress);
        all.putAll(byPod);
        return all;
    }

    List<Host> all() {
        return Stream.concat(
                        byKey.values().stream().filter(host -> !onlyInHostsFile.contains(host)),
                        Stream.of(nameless).filter(host -> !host.adapters().isEmpty() || !host.details.isEmpty()))
                .toList();
    }
}
