package org.ibtriage;

import java.io.InputStream;
import java.util.List;
import org.ibtriage.input.Inputs;
import org.ibtriage.input.Limits;
import org.ibtriage.observation.Intake;
import org.ibtriage.parse.IntakeReader;
import org.ibtriage.parse.log.Signatures;

/** Reads inputs as the command line does by default. */
public final class DefaultReader {
    private DefaultReader() {}

    public static Intake read(List<String> inputs) {
        return read(inputs, InputStream.nullInputStream());
    }

    public static Intake read(List<String> inputs, InputStream stdin) {
        try (Inputs opened = Inputs.open(inputs, stdin, Limits.DEFAULT)) {
            return new IntakeReader(Signatures.builtIn()).read(opened);
        }
    }
}
