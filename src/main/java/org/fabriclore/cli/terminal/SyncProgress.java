package org.fabriclore.cli.terminal;

import java.time.Duration;
import org.fabriclore.sync.SyncListener;

/** Shows how a sync goes: as a bar on a terminal, and as a line a minute in a log. */
public final class SyncProgress implements SyncListener {

    private static final long LOG_NANOS = Duration.ofMinutes(1).toNanos();

    private final Terminal terminal;
    private final ProgressBar bar;
    private long loggedAt = System.nanoTime();

    public SyncProgress(Terminal terminal) {
        this.terminal = terminal;
        this.bar = new ProgressBar(terminal);
    }

    @Override
    public void progress(int done, int total, String name) {
        String stage = "Fetching " + (done + 1) + " of " + total;
        bar.at(stage, done, total);
        if (!terminal.watched() && done < total && System.nanoTime() - loggedAt > LOG_NANOS) {
            loggedAt = System.nanoTime();
            terminal.tell(stage + ": " + name);
        }
    }

    @Override
    public void notice(String message) {
        terminal.tell(message);
    }
}
