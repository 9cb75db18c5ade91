package org.fabriclore.corpus;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The right to change a part of a home. The archive files have a lock of their own, so that a download of hours keeps
 * no mark waiting. The operating system releases a lock however the process ends.
 */
public final class WriterLock implements Closeable {

    /** Closing any channel on a file drops the process's POSIX lock, so a second one must never be opened. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private WriterLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Somebody else is changing the home. */
    public static final class Busy extends HomeException {

        private static final long serialVersionUID = 1L;

        private Busy(Home home) {
            super(
                    "Another fabriclore is writing to " + home.root()
                            + " (an ingest, sync, reindex or mark). Try again when it has finished; searching works meanwhile.");
        }
    }

    /** For the marks and the index. Archive files may appear or be replaced meanwhile, each all at once. */
    public static WriterLock acquire(Home home) throws IOException {
        return acquire(home, "writer.lock");
    }

    /** For the archive files, the notes of {@code sync}, and the scratch folder. */
    public static WriterLock forArchives(Home home) throws IOException {
        WriterLock lock = acquire(home, "archives.lock");
        try {
            home.corpus().clearScratch();
            return lock;
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    private static WriterLock acquire(Home home, String name) throws IOException {
        Path file = home.corpus().root().toRealPath().resolve(name);
        if (!HELD_HERE.add(file)) {
            throw new Busy(home);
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
                throw new Busy(home);
            }
            return lock;
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            HELD_HERE.remove(file);
        }
    }
}
