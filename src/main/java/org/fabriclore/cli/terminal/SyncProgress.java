package org.fabriclore.cli.terminal;

import java.time.Duration;
import org.fabriclore.sync.SyncListener;

/** Shows how a sync goes: as a bar on a terminal, and as a line a minute in a log. */
public final class SyncProgress implements SyncListener {

    private static final long LOG_NANOS = Duration.ofMinutes(1).toNanos();

    private final Terminal terminal;
    private final ProgressBar bar;
    private int done;
    private int total = 1;
    private String name = "";
    private long loggedAt = System.nanoTime();

    public SyncProgress(Terminal terminal) {
        this.terminal = terminal;
        this.bar = new ProgressBar(terminal);
    }

    @Override
    public void progress(int done, int total, String name) {
        this.done = done;
        this.total = total;
        this.name = name;
        show("");
    }

    @Override
    public void received(long bytes) {
        if (bytes >> 20 > 0) {
            show(", " + (bytes >> 20) + " MB");
        }
    }

    private void show(String size) {
        String stage = "Fetching " + (done + 1) + " of " + total + size;
        bar.at(stage, done, total);
        if (!terminal.watched() && done < total && System.nanoTime() - loggedAt > LOG_NANOS) {
            loggedAt = System.nanoTime();
            terminal.tell(name.isEmpty() ? stage : stage + ": " + name);
        }
    }

    @Override
    public void notice(String message) {
        terminal.tell(message);
    }
}
