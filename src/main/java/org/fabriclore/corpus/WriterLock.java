package org.fabriclore.corpus;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * The right to change a part of a home. The archive files have a lock of their own, so that a download of hours keeps
 * no mark waiting. The operating system releases a lock however the process ends.
 */
public final class WriterLock implements Closeable {

    /** Closing any channel on a file drops the process's POSIX lock, so a second one must never be opened. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private static final Duration BETWEEN_TRIES = Duration.ofMillis(10);
    private static final Duration SILENT_WAIT = Duration.ofSeconds(1);

    /** The log of marks is held only for one line to be written. */
    private static final Duration WAIT_FOR_MARKS = Duration.ofSeconds(30);

    private final Path file;
    private final FileChannel channel;

    private WriterLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Somebody else is changing the home. */
    public static final class Busy extends HomeException {

        private static final long serialVersionUID = 1L;

        private Busy(Path corpus) {
            super(
                    "Another fabriclore is writing to " + corpus.getParent()
                            + " (an ingest, sync, reindex or mark). Try again when it has finished; searching works meanwhile.");
        }
    }

    /** For the index. Marks and archive files may appear or be replaced meanwhile, each all at once. */
    public static WriterLock acquire(Home home) throws IOException {
        return await(home, Duration.ZERO, () -> {});
    }

    /** As {@link #acquire}, but waits its turn. {@code waiting} is run once, where that takes long enough to be noticed. */
    public static WriterLock await(Home home, Duration patience, Runnable waiting) throws IOException {
        return await(home.corpus().root(), "writer.lock", patience, waiting);
    }

    static WriterLock forMarks(Path corpus) throws IOException {
        return await(corpus, "marks.lock", WAIT_FOR_MARKS, () -> {});
    }

    /** For the archive files, the notes of {@code sync}, and the scratch folder. */
    public static WriterLock forArchives(Home home) throws IOException {
        WriterLock lock = acquire(home.corpus().root(), "archives.lock");
        try {
            home.corpus().clearScratch();
            return lock;
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    private static WriterLock await(Path corpus, String name, Duration patience, Runnable waiting) throws IOException {
        long start = System.nanoTime();
        for (boolean told = false; ; ) {
            try {
                return acquire(corpus, name);
            } catch (Busy busy) {
                Duration waited = Duration.ofNanos(System.nanoTime() - start);
                if (waited.compareTo(patience) >= 0 || Thread.currentThread().isInterrupted()) {
                    throw busy;
                }
                if (!told && waited.compareTo(SILENT_WAIT) > 0) {
                    told = true;
                    waiting.run();
                }
                LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
            }
        }
    }

    private static WriterLock acquire(Path corpus, String name) throws IOException {
        Path file = corpus.toRealPath().resolve(name);
        if (!HELD_HERE.add(file)) {
            throw new Busy(corpus);
        }
        WriterLock lock;
        try {
            lock = new WriterLock(file, FileChannel.open(file, CREATE, WRITE));
        } catch (IOException e) {
            HELD_HERE.remove(file);
            throw e;
        }
        try {
            if (lock.channel.tryLock() == null) {
                throw new Busy(corpus);
            }
            return lock;
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        if (channel.isOpen()) {
            try {
                channel.close();
            } finally {
                HELD_HERE.remove(file);
            }
        }
    }
}
