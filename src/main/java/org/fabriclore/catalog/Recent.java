package org.fabriclore.catalog;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that were used last, up to a total size. A key must always mean the same value. Thread-safe. */
final class Recent<K, V> {
    private record Sized<V>(V value, long bytes) {}

    private final long mostBytes;
    private final Map<K, Sized<V>> byLastUse = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    Recent(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    synchronized @Nullable V get(K key) {
        Sized<V> found = byLastUse.get(key);
        return found == null ? null : found.value();
    }

    /** A value that would push out most of the others is not kept. */
    synchronized void put(K key, V value, long size) {
        if (size <= mostBytes / 2 && byLastUse.putIfAbsent(key, new Sized<>(value, size)) == null) {
            bytes += size;
            for (Iterator<Sized<V>> oldest = byLastUse.values().iterator(); bytes > mostBytes; oldest.remove()) {
                bytes -= oldest.next().bytes();
            }
        }
    }
}
