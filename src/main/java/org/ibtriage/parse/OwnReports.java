package org.ibtriage.parse;

import java.util.regex.Pattern;
import org.ibtriage.input.FileText;

/** After {@code analyze .} an earlier report lies inside the input, where the lines that it quotes would count as further failures. */
public final class OwnReports {
    private static final int START = 2000;
    private static final Pattern OPENING = Pattern.compile("\\{\\s+\"schemaVersion\": \\d+,\\s+\"toolVersion\""
            + "|node,guid,port,lid,device,state,|from,to,basis,lane,subject,|# HELP ibtriage_"
            + "|diagnosis,severity,confidence,cause,|kind,node,device,port,guid,");
    private static final String GENERATOR = "<meta name=\"generator\" content=\"ibtriage ";
    private static final Pattern HISTORY_OR_TICKET =
            Pattern.compile("ibtriage-history\\t|Subject: (?:.+\\R){1,5}\\RRequest: please ");
    private static final Pattern QUERY_ANSWER = Pattern.compile(
            "ibtriage (?:show|path): |\\{\\s*\"schemaVersion\": ?\\d+,\\s*\"(?:asked\"|from\":.+?,\\s*\"to\":.+?,\\s*\"routes\")");
    private static final Pattern SIGNED_TEXT = Pattern.compile("\\nibtriage \\S+, \\d{4}-\\d\\d-\\d\\dT\\S+\\s*\\z");

    private OwnReports() {}

    static boolean include(FileText text) {
        return isReport(text)
                || isPdfWithReport(text.head())
                || HISTORY_OR_TICKET.matcher(text.head()).lookingAt()
                || QUERY_ANSWER.matcher(text.head()).lookingAt();
    }

    /** The creator's name is compressed, but the type of the attached report.json is not. */
    private static boolean isPdfWithReport(String head) {
        return head.startsWith("%PDF-") && head.contains("/Subtype /application#2Fjson");
    }

    /** In any format but PDF. */
    public static boolean isReport(FileText text) {
        String head = text.head();
        int signed = head.indexOf("\nibtriage ", head.length() - START);
        return OPENING.matcher(head).lookingAt()
                || head.substring(0, Math.min(START, head.length())).contains(GENERATOR)
                || (signed >= 0 && SIGNED_TEXT.matcher(head).find(signed));
    }
}
