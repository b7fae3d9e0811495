package org.ibtriage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.stream.Stream;

/** One run of a command within this process. */
record Call(int status, String out, String err) {
    static Call of(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), new PrintStream(out), new PrintStream(err));
        int status =
                Main.run(console, Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Call(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
