package org.ibtriage.narrative;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How logs and tools name things, for a whole text in lower case. The search of the HTML report runs these patterns
 * too, so they keep to what Java and JavaScript read alike.
 */
public enum NameForm {
    /** A word before a name that only says what the thing is. */
    TITLED("(?:switch|host|node|cable)\\s+(?!guid)(.*)"),
    NAME("([\\w.-]+|[0-9a-f:]+)"),
    JOB("(?:(?:slurm_)?job[ _]?(?:id)?[\\s=:#]*)?(.+)"),
    LID("(?:(?:base |[ds])?lid[\\s=:]*)?(0x[0-9a-f]{1,4}|\\d{1,5})"),
    GUID("(?:(?:node|port)?[ _]?guid[\\s=:]*|[sh]-?)?((?:0x)?[0-9a-f:]{9,23})"),
    /** A GID and the hardware address of IPoIB both end in the port's GUID. */
    GID("(?:[ds]?gid[\\s=:]*)?[0-9a-f:]*?:"
            + "((?:[0-9a-f]{2}:){7}[0-9a-f]{2}|(?:[0-9a-f]{1,4}:){3}[0-9a-f]{1,4})(?:%\\w+)?"),
    IPV4("(?:::ffff:)?(\\d{1,3}(?:\\.\\d{1,3}){3})(?::\\d+|<\\d+>|@\\w+|/\\d+)?"),
    PORT("(.+?)(?:[,\\s]+(?:port\\s*|p)?|(?:/u\\d+)?/p?|[:\\[])(\\d{1,3})]?"),
    FACEPLATE("(.+?)[,\\s]+(?:port\\s+)?((?:ib)?\\d{1,3}(?:/\\d{1,3}){1,2}|sw\\d{1,3}p\\d(?:s\\d)?)"),
    ADAPTER("([^\\s:/]+)[\\s:/]+(\\S+)");

    private final Pattern pattern;

    NameForm(String regex) {
        pattern = Pattern.compile(regex);
    }

    Matcher matcher(String text) {
        return pattern.matcher(text);
    }

    public String regex() {
        return pattern.pattern();
    }
}
