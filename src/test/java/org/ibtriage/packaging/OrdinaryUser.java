package org.ibtriage.packaging;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.ibtriage.Prerequisites;
import org.ibtriage.cli.Launch;
import org.ibtriage.cli.Launch.Result;

/** Whoever runs the tests or, in place of root, nobody; with an empty home, working folder and TMPDIR. */
final class OrdinaryUser {
    private static final int NOBODY = 65534;

    final Path home;
    final Path work;
    final Path temporary;
    private final Launch launch;
    private final List<Object> becomeUser;

    OrdinaryUser(Path folder) throws IOException, InterruptedException {
        launch = Launch.in(folder);
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        home = Files.createDirectory(folder.resolve("my home"));
        work = Files.createDirectory(folder.resolve("my work"));
        temporary = Files.createDirectory(folder.resolve("my tmp"));
        launch.with("HOME", home).with("XDG_CACHE_HOME", "").with("TMPDIR", temporary);
        if (Files.getAttribute(home, "unix:uid").equals(0)) {
            becomeUser = List.of(
                    Prerequisites.program("setpriv"), "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups");
            for (Path own : List.of(home, work, temporary)) {
                Files.setAttribute(own, "unix:uid", NOBODY);
            }
            assumeTrue(
                    shell("test -x \"$JAVA_HOME/bin/java\" && test -w .").status() == 0,
                    "only root can reach this JDK or the temporary folder");
        } else {
            becomeUser = List.of();
        }
    }

    OrdinaryUser with(String variable, Object value) {
        launch.with(variable, value);
        return this;
    }

    Result run(Object... command) throws IOException, InterruptedException {
        return shell("exec \"$@\"", command);
    }

    /** Runs in the working folder; the arguments are $1 and so on. */
    Result shell(String script, Object... arguments) throws IOException, InterruptedException {
        return launch.command(
                Stream.of(becomeUser, List.of("sh", "-c", "cd \"$0\" && " + script, work), List.of(arguments))
                        .flatMap(List::stream)
                        .toArray());
    }
}
