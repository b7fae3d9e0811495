package org.ibtriage.parse.read;

import org.ibtriage.observation.Stamp;
import org.ibtriage.parse.envelope.Dates;
import org.ibtriage.parse.envelope.Envelope;
import org.ibtriage.parse.signature.Blanks;
import org.ibtriage.parse.signature.Signatures;

/**
 * What the lines with one of the {@link LineOpenings} can add to a log's hosts and span of time, judged by one of them.
 *
 * @param enveloped a logger wrote the opening, so it is never a row of a tool's output
 * @param yearless the stamp lacks the year, so that each change of month must be seen
 */
record LineKind(boolean enveloped, boolean dated, boolean yearless, HostPlace host) {
    /** Of a line that is read whatever it may add. */
    static final LineKind RARE = new LineKind(false, false, false, HostPlace.ELSEWHERE);

    enum HostPlace {
        NONE,
        AFTER_THE_STAMP,
        ELSEWHERE
    }

    static LineKind of(String line, long writer, Signatures signatures) {
        Envelope envelope = Envelope.of(Blanks.squeeze(line));
        Stamp stamp = envelope.stamp();
        boolean yearless = stamp instanceof Stamp.NoYear;
        String name = envelope.host();
        HostPlace host;
        if (name != null) {
            host = LineOpenings.hashOf(name) == writer ? HostPlace.AFTER_THE_STAMP : HostPlace.ELSEWHERE;
        } else {
            // OpenSM's lines open as syslog's do, and one file may hold both. A library may name its host too.
            boolean named = yearless || envelope.format() != null || signatures.matches(line);
            host = named ? HostPlace.AFTER_THE_STAMP : HostPlace.NONE;
        }
        boolean enveloped = envelope.format() != null;
        return new LineKind(enveloped, stamp != null || Dates.carried(envelope.message()) != null, yearless, host);
    }
}
