package org.ibtriage.report.data;

import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.Table;

/** Tablesaw's column types initialise each other, so two threads that start with different ones wait for ever. */
public final class TablesawStart {
    private TablesawStart() {}

    /** Tablesaw searches the whole jar before its first table, which can be done while the input is analysed. */
    public static void ahead() {
        Thread start = new Thread(
                () -> {
                    await();
                    Table.create();
                },
                "Tablesaw");
        start.setDaemon(true);
        start.start();
    }

    /** Every class that makes columns calls this first, from its static initialiser. */
    public static synchronized void await() {
        ColumnType.valueOf(ColumnType.STRING.name());
    }
}
