package org.ibtriage.report.data;

import tech.tablesaw.api.ColumnType;

/** Tablesaw's column types initialise each other, so two threads that start with different ones wait for ever. */
public final class TablesawStart {
    private TablesawStart() {}

    /** Every class that makes columns calls this first, from its static initialiser. */
    public static synchronized void await() {
        ColumnType.valueOf(ColumnType.STRING.name());
    }
}
