package org.ibtriage.parse.tool.ibdiagnet;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.Observation.SubnetManagerSeen;
import org.ibtriage.observation.Observation.SubnetManagerSeen.Role;
import org.ibtriage.observation.Ref;
import org.ibtriage.observation.Section;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.tool.ToolParser;
import org.ibtriage.parse.tool.ToolRun;
import org.jspecify.annotations.Nullable;

/** The .sm file of both versions, which version 1 also prints in its log: the subnet managers by state. */
final class SmParser implements ToolParser {
    private static final Pattern STATE =
            Pattern.compile("(?i)SM - (master|standby|discover\\w*|not[ -]?active|unknown)");
    private static final Pattern ROW = Pattern.compile("(.*lid=0x.*) priority: *\\d{1,2}");

    private final DumpHeader header;
    private @Nullable ToolRun run;
    private @Nullable Role role;

    SmParser(DumpHeader header) {
        this.header = header;
    }

    @Override
    public boolean accept(Line line) {
        String text = line.text().strip();
        if (text.equals("ibdiagnet fabric SM report")) {
            run(line);
            return true;
        }
        Matcher state = text.startsWith("SM - ") ? STATE.matcher(text) : null;
        if (state != null && state.matches()) {
            role = switch (Character.toLowerCase(state.group(1).charAt(0))) {
                case 'm' -> Role.MASTER;
                case 's' -> Role.STANDBY;
                case 'd' -> Role.DISCOVERING;
                case 'n' -> Role.INACTIVE;
                default -> Role.UNKNOWN;
            };
            return true;
        }
        Matcher row = text.contains(" priority:") ? ROW.matcher(text) : null;
        if (row == null || !row.matches()) {
            return false;
        }
        Role known = Objects.requireNonNullElse(role, Role.UNKNOWN);
        Optional<Ref> port = PortNames.addressed(row.group(1));
        port.ifPresent(ref -> run(line).add(new SubnetManagerSeen(ref, known, line.citation())));
        return port.isPresent();
    }

    private ToolRun run(Line line) {
        run = Objects.requireNonNullElseGet(run, () -> header.open("sm", line));
        return run;
    }

    @Override
    public List<Section> finish() {
        return run == null ? List.of() : List.of(run.section());
    }
}
