package org.ibtriage.diagnosis;

import java.util.List;
import org.ibtriage.rules.Sign;

/** A line of the table of faults: these signs are explained, if they lie there. */
record Row(Reach reach, List<Sign> signs, boolean needed) {
    static Row needs(Reach reach, Sign... signs) {
        return new Row(reach, List.of(signs), true);
    }

    static Row explains(Reach reach, Sign... signs) {
        return new Row(reach, List.of(signs), false);
    }
}
