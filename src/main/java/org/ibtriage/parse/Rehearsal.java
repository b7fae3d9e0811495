package org.ibtriage.parse;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.ibtriage.observation.Stamp;
import org.ibtriage.parse.log.Signatures;
import org.ibtriage.parse.text.Run;
import org.ibtriage.parse.text.TextStage;

/** Reads a few made-up lines and drops the result, so that the parsers and their patterns are ready for real ones. */
public final class Rehearsal {
    private static final String NAME = "rehearsal";
    private static final String LINES = """
            Mar  9 14:05:00 cn031 kernel: [  61.000001] mlx5_core 0000:3b:00.0 ib0: Link down
            Mar  9 14:05:01 cn031 systemd[1]: Started a session.
            """;

    private Rehearsal() {}

    public static void run() {
        Signatures signatures = Signatures.builtIn();
        FileParsers parsers = new FileParsers(signatures, NAME);
        try {
            new TextStage(NAME, Run.of(null, Stamp.UNKNOWN, null), LINES.length(), () -> false)
                    .repair(LINES, new ParserTrial(signatures, NAME), parsers::accept);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        parsers.finish();
    }
}
