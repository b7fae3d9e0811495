package org.ibtriage.parse.tool;

import java.util.Optional;
import org.ibtriage.observation.Observation.SubnetManagerSeen.Role;
import org.ibtriage.value.LinkLayer;
import org.ibtriage.value.PhysicalState;
import org.ibtriage.value.PortState;

/** Every tool's words for the state of a port: "Active", "4: ACTIVE", "PORT_ACTIVE (4)", "ACT", or the code alone. */
public final class PortWords {
    private PortWords() {}

    public static Optional<PortState> state(String text) {
        return Optional.ofNullable(
                switch (word(text)) {
                    case "1", "down", "portdown", "dwn" -> PortState.DOWN;
                    case "2", "ini", "init", "initialize", "initializing", "initialized", "portinit" -> PortState.INIT;
                    case "3", "arm", "armed", "portarmed" -> PortState.ARMED;
                    case "4", "5", "act", "active", "portactive", "activedefer", "portactivedefer" -> PortState.ACTIVE;
                    default -> null;
                });
    }

    public static Optional<PhysicalState> physical(String text) {
        return Optional.ofNullable(
                switch (word(text)) {
                    case "1", "sleep" -> PhysicalState.SLEEP;
                    case "2", "poll", "polling" -> PhysicalState.POLLING;
                    case "3", "disable", "disabled" -> PhysicalState.DISABLED;
                    case "4", "portconfigurationtraining", "portconftrain", "training" -> PhysicalState.TRAINING;
                    case "5", "linkup" -> PhysicalState.LINK_UP;
                    case "6", "linkerrorrecovery", "linkerrrecover" -> PhysicalState.ERROR_RECOVERY;
                    case "7", "phytest" -> PhysicalState.PHY_TEST;
                    default -> null;
                });
    }

    public static Optional<LinkLayer> linkLayer(String text) {
        return Optional.ofNullable(
                switch (word(text)) {
                    case "ib", "infiniband" -> LinkLayer.INFINIBAND;
                    case "eth", "ethernet" -> LinkLayer.ETHERNET;
                    default -> null;
                });
    }

    /** Of the subnet manager on a port, from its SMState code. */
    public static Role role(String code) {
        return switch (Figures.small(code).orElse(-1)) {
            case 0 -> Role.INACTIVE;
            case 1 -> Role.DISCOVERING;
            case 2 -> Role.STANDBY;
            case 3 -> Role.MASTER;
            default -> Role.UNKNOWN;
        };
    }

    /** The word without the code that some tools print beside it, or the code if it stands alone. */
    private static String word(String text) {
        String key = Spelling.key(text);
        int start = 0;
        int end = key.length();
        while (start < end && Character.isDigit(key.charAt(start))) {
            start++;
        }
        while (start < end && Character.isDigit(key.charAt(end - 1))) {
            end--;
        }
        return start == end ? key : key.substring(start, end);
    }
}
