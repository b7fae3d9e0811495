package org.ibtriage.value;

/** Sites call a host's IPoIB address node1-ib, node1_ib0 or node1-ic. */
public final class FabricSuffix {
    /** As a regular expression, without the separator before it and the number after it. */
    public static final String WORD = "(?:ib|ipoib|ic)";

    private FabricSuffix() {}
}
