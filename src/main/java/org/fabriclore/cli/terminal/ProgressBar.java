package org.fabriclore.cli.terminal;

import org.fabriclore.ingest.Progress;

/** Redraws one line of standard error, where somebody watches it. */
public final class ProgressBar implements Progress {
    private static final int WIDTH = 30;
    private static final long REDRAW_NANOS = 100_000_000;
    private static final String SPINNER = "|/-\\";

    private final Terminal terminal;
    private long drawnAt = System.nanoTime();
    private int draws;

    public ProgressBar(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void explain(String why) {
        terminal.tell(why);
    }

    @Override
    public synchronized void at(String stage, long done, long total) {
        boolean finished = done >= total;
        if (!terminal.watched() || (!finished && System.nanoTime() - drawnAt < REDRAW_NANOS)) {
            return;
        }
        drawnAt = System.nanoTime();
        terminal.err().print("\r\u001b[K");
        if (!finished) {
            int filled = (int) (WIDTH * done / total);
            terminal.err()
                    .printf(
                            "%-9s [%s%s] %3d%% %c",
                            stage,
                            "#".repeat(filled),
                            "-".repeat(WIDTH - filled),
                            100 * done / total,
                            SPINNER.charAt(draws++ % SPINNER.length()));
        }
        terminal.err().flush();
    }
}
