package org.ibtriage.parse.tool.diags;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.observation.Observation.SubnetManagerSeen;
import org.ibtriage.observation.Ref;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.tool.PortWords;

/** sminfo's one line. */
final class SminfoParser extends RunParser {
    private static final Pattern ANSWER =
            Pattern.compile("sminfo: +sm +lid +(\\d{1,5}) +sm +guid +(0x\\p{XDigit}{1,16}),"
                    + " +activity +count +-?\\d{1,10} +priority +\\d{1,2} +state +(\\d{1,2})");

    @Override
    String format() {
        return "sminfo";
    }

    @Override
    boolean read(String text, Line line) {
        Matcher answer = text.startsWith("sminfo:") ? ANSWER.matcher(text) : null;
        if (answer == null || !answer.lookingAt()) {
            return false;
        }
        nextSubject(answer.group(2));
        add(new SubnetManagerSeen(
                Ref.NONE.withLid(Values.lid(answer.group(1))).withPortGuid(Values.guid(answer.group(2))),
                PortWords.role(answer.group(3)),
                line.citation()));
        return true;
    }
}
