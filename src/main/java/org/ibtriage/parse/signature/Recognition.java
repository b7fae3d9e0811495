package org.ibtriage.parse.signature;

import java.util.List;
import java.util.Map;
import org.ibtriage.parse.envelope.Envelope;

/**
 * What a line says by itself, whatever came before it.
 *
 * @param matches the signatures' lines that fit it, in the order of trial, up to the first that can stand alone
 */
public record Recognition(String text, Envelope envelope, List<Match> matches) {
    /** Opens the line in which syslog counts the repeats of the line above. */
    static final String LAST_MESSAGE = "last message";

    public boolean countsRepeats() {
        return envelope.message().startsWith(LAST_MESSAGE);
    }

    /** False if it fits no signature, or only those of routine lines, and counts no repeats. */
    public boolean mayGiveEvent() {
        for (Match match : matches) {
            if (match.candidate.signature().kind() != null) {
                return true;
            }
        }
        return countsRepeats();
    }

    /**
     * One signature's line that fits.
     *
     * @param lastPart beyond the candidate's own if follow-ups stand on the same line
     * @param values shared by lines that say the same, and never changed
     */
    public record Match(SignatureLine candidate, int lastPart, Map<String, String> values) {}
}
