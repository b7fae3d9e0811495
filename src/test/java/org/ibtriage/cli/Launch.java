package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.ibtriage.Prerequisites;

/** One run of the launcher, in a scratch folder, as a user's shell would start it. */
public final class Launch {
    public static final Path PROJECT = Path.of("").toAbsolutePath();
    static final Path LAUNCHER = PROJECT.resolve("ibtriage");
    public static final Path FLAPPING = PROJECT.resolve("bundles/flapping-cable.tar.gz");
    static final Path HEALTHY = PROJECT.resolve("bundles/healthy.tar.gz");

    public record Result(int status, String out, String err) {}

    private static boolean jarIsFresh;

    private final Path folder;
    private final ProcessBuilder builder = new ProcessBuilder();
    private String stdin = "";

    private Launch(Path folder) {
        Prerequisites.program("sh");
        this.folder = folder;
        builder.directory(folder.toFile());
        List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS").forEach(builder.environment()::remove);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    }

    public static Launch in(Path folder) throws IOException, InterruptedException {
        // Maven leaves a jar alone if its content is the same, and the launcher may then take it for stale.
        if (!jarIsFresh) {
            jarIsFresh = new Launch(folder).ibtriage("--version").status() == 0;
        }
        return new Launch(folder);
    }

    public Launch with(String variable, Object value) {
        builder.environment().put(variable, value.toString());
        return this;
    }

    Launch reading(String text) {
        stdin = text;
        return this;
    }

    Result ibtriage(Object... arguments) throws IOException, InterruptedException {
        return command(Stream.concat(Stream.of(LAUNCHER), Stream.of(arguments)).toArray());
    }

    public Result command(Object... words) throws IOException, InterruptedException {
        Path streams = Files.createTempDirectory(folder, "streams");
        Path out = streams.resolve("out");
        Path err = streams.resolve("err");
        Process process = builder.command(Stream.of(words).map(Object::toString).toList())
                .redirectInput(Files.writeString(streams.resolve("in"), stdin).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        Result result = new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        assertThat(result.err()).as("no stack trace").doesNotContain("\tat ", "Exception");
        return result;
    }
}
