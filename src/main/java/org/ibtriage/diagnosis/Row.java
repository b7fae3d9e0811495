package org.ibtriage.diagnosis;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ibtriage.rules.Sign;

/** A line of the table of faults: these signs are explained, if they lie there. */
record Row(Reach reach, List<Sign> signs, Set<Sign> signSet, boolean needed) {
    static Row needs(Reach reach, Sign... signs) {
        return new Row(reach, List.of(signs), EnumSet.copyOf(List.of(signs)), true);
    }

    static Row explains(Reach reach, Sign... signs) {
        return new Row(reach, List.of(signs), EnumSet.copyOf(List.of(signs)), false);
    }

    boolean names(Sign sign) {
        return signSet.contains(sign);
    }
}
