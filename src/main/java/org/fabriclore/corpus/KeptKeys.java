package org.fabriclore.corpus;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which mail each key was given to, where that could come into doubt: for mails that share a Message-ID, and for mail
 * that is marked. A key names a mail in permalinks and marks, so it must not pass to a mail that arrives later.
 */
public final class KeptKeys {

    /**
     * A key, and what tells its mail from others with that Message-ID.
     *
     * @param fingerprint of its date, subject and opening words
     */
    public record KeptKey(String key, String messageId, String date, String fingerprint) {}

    private final LineLog log;

    KeptKeys(Path file) {
        log = new LineLog(file, Set.of("key", "message_id", "date", "fingerprint"));
    }

    LineLog log() {
        return log;
    }

    /** Oldest first. */
    public List<KeptKey> read() throws IOException {
        return log.read().stream()
                .map(line -> new KeptKey(
                        line.getOrDefault("key", ""),
                        line.getOrDefault("message_id", ""),
                        line.getOrDefault("date", ""),
                        line.getOrDefault("fingerprint", "")))
                .toList();
    }

    /** Returns once they are on disk. */
    public void append(List<KeptKey> keys) throws IOException {
        log.append(
                keys.stream()
                        .map(kept -> Map.of(
                                "key",
                                kept.key(),
                                "message_id",
                                kept.messageId(),
                                "date",
                                kept.date(),
                                "fingerprint",
                                kept.fingerprint()))
                        .toList(),
                true);
    }
}
