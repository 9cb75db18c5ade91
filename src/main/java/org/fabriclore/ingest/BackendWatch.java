package org.fabriclore.ingest;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.fabriclore.corpus.HomeException;
import org.fabriclore.corpus.WriterLock;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Unavailable;

/**
 * Lets a server outlast its backend and its index. It indexes what had to wait, and rebuilds an index that was deleted,
 * so that new mail shows and hidden mail goes without anybody running a command.
 */
public final class BackendWatch implements Closeable {

    /** After a failure, so that a full disk does not set off one rebuild after another. */
    private static final int LOOKS_SKIPPED = 60;

    private final Freshness freshness;
    private final Vocabulary vocabulary;
    private final Consumer<String> log;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private volatile boolean behind;
    private volatile Runnable afterRebuild = () -> {};
    private boolean wasLost;
    private int looksToSkip;

    /** The log hears once that the backend is down, and once that it is back. */
    public BackendWatch(Updater updater, Vocabulary vocabulary, Consumer<String> log) {
        this.freshness = new Freshness(updater);
        this.vocabulary = vocabulary;
        this.log = log;
    }

    /** As {@link #start(Duration)}, with work to do whenever it has rebuilt a lost index. */
    public void start(Duration interval, Runnable afterRebuild) throws IOException {
        this.afterRebuild = afterRebuild;
        start(interval);
    }

    /** Brings the index up to date where the backend lets it, and then looks at the backend this often. */
    public void start(Duration interval) throws IOException {
        try {
            freshness.catchUp();
        } catch (Unavailable e) {
            down(e);
        }
        var unused = timer.scheduleWithFixedDelay(this::look, 0, interval.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void look() {
        try {
            freshness.updater().backend().probe();
            if (behind) {
                if (freshness.stale(vocabulary)) {
                    freshness.updater().update();
                }
                behind = false;
                log.accept(freshness.updater().backend().name() + " is back, and the index is up to date.");
            } else if (looksToSkip > 0) {
                looksToSkip--;
            } else {
                keepUp();
            }
        } catch (Unavailable e) {
            down(e);
        } catch (WriterLock.Busy e) {
            // The other writer is catching up. The next look shows whether it finished.
        } catch (IOException | RuntimeException e) {
            behind = false;
            looksToSkip = LOOKS_SKIPPED;
            log.accept("The index could not be brought up to date: " + e.getMessage());
        }
    }

    private void keepUp() throws IOException {
        boolean lost = freshness.lost();
        // Only at the second look, so that whoever is deleting or restoring the folder can finish.
        if (lost && wasLost) {
            freshness.updater().update();
            log.accept("The index was gone, and has been rebuilt.");
            afterRebuild.run();
        } else if (lags()) {
            freshness.updater().followMarks(Duration.ZERO);
        }
        wasLost = lost;
    }

    private boolean lags() throws IOException {
        try {
            return freshness.lags();
        } catch (HomeException toldByEveryRequest) {
            return false;
        }
    }

    private void down(Unavailable cause) {
        if (!behind) {
            behind = true;
            log.accept(cause.getMessage() + " Searches fail until it is back.");
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
