package org.fabriclore.ingest;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs a job for each of many items, on every core. */
final class Workers {
    /** More threads than this only wait for the catalogue, and each holds a thread's mail in memory. */
    private static final int MOST_THREADS = 8;

    interface Job<T> {
        void run(T item) throws IOException;
    }

    private Workers() {}

    /** Returns once all work has stopped. The first failure ends it, and is thrown. */
    static <T> void each(List<T> items, Job<T> job) throws IOException {
        AtomicInteger next = new AtomicInteger();
        Callable<Boolean> worker = () -> {
            try {
                for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                    job.run(items.get(i));
                }
                return true;
            } finally {
                next.set(items.size());
            }
        };
        int threads = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Boolean> result : pool.invokeAll(Collections.nCopies(threads, worker))) {
                result.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted");
        } catch (ExecutionException e) {
            Throwable cause = e.getCause() instanceof UncheckedIOException wrapped ? wrapped.getCause() : e.getCause();
            if (cause instanceof Error error) {
                throw error;
            }
            throw cause instanceof IOException failure ? failure : new IOException(cause);
        } finally {
            pool.shutdown();
        }
    }
}
