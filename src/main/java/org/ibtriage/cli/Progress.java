package org.ibtriage.cli;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import org.ibtriage.input.Meter;
import org.ibtriage.input.Size;
import org.jspecify.annotations.Nullable;

/**
 * One line on a terminal that says what long work is doing. A thread of its own draws it, so the work pays nothing. It
 * uses only ASCII and the carriage return, which every terminal knows.
 */
final class Progress {
    /** Java cannot ask whether standard error is a terminal, so the launcher says. */
    static final String TERMINAL_PROPERTY = "ibtriage.terminal";

    private static final Duration PATIENCE = Duration.ofSeconds(1);
    private static final Duration INTERVAL = Duration.ofMillis(200);
    private static final int WIDTH = 72;

    /** Until a pipe has given so much, someone may be pasting into it or typing a password for ssh. */
    private static final long QUIET_PIPE = 1 << 20;

    private final PrintStream err;
    private final boolean terminal;
    private final Meter meter = new Meter();
    private @Nullable String stage;
    private boolean started;
    private int drawn;

    Progress(PrintStream err, boolean terminal) {
        this.err = err;
        this.terminal = terminal;
    }

    Meter meter() {
        return meter;
    }

    /** Names the work that begins now, such as "Analysing". */
    synchronized void show(String work) {
        stage = work;
        if (terminal && !started) {
            started = true;
            startDrawing();
        }
    }

    /** Leaves the terminal as it was, until further work is shown. */
    synchronized void erase() {
        stage = null;
        replaceLine("");
    }

    synchronized void draw(Duration elapsed) {
        if (terminal && stage != null) {
            replaceLine(line(stage, meter.position(), elapsed));
        }
    }

    static String line(String stage, Meter.@Nullable Position position, Duration elapsed) {
        String opening = "[" + elapsed.toSeconds() + " s] " + stage;
        if (position == null) {
            return opening;
        }
        if (position.isPipe() && position.bytes() < QUIET_PIPE) {
            return "";
        }
        String amount = position.isPipe()
                ? Size.format(position.bytes())
                : Math.min(100, 100 * position.bytes() / Math.max(1, position.size())) + "% of "
                        + Size.format(position.size());
        String head = opening + ", " + amount + ": ";
        String file = position.file().replaceAll("[^ -~]", "?");
        int room = WIDTH - head.length();
        return head + (file.length() <= room ? file : "..." + file.substring(file.length() - room + "...".length()));
    }

    private void startDrawing() {
        long start = System.nanoTime();
        Runtime.getRuntime().addShutdownHook(new Thread(this::erase));
        new Timer("progress", true)
                .schedule(
                        new TimerTask() {
                            @Override
                            public void run() {
                                draw(Duration.ofNanos(System.nanoTime() - start));
                            }
                        },
                        PATIENCE.toMillis(),
                        INTERVAL.toMillis());
    }

    /** The cursor is left at the start of the line. */
    private void replaceLine(String line) {
        if (drawn > 0 || !line.isEmpty()) {
            err.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())) + "\r");
            err.flush();
            drawn = line.length();
        }
    }
}
