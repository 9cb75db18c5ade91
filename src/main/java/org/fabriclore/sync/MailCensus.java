package org.fabriclore.sync;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.fabriclore.archive.ArchiveFile;
import org.fabriclore.archive.Archives;
import org.fabriclore.archive.MailSink;
import org.fabriclore.mail.Copy;

/** Which mail a file holds. What cannot be read is left for the ingest to report. */
final class MailCensus {

    /** Ends a reading early. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private MailCensus() {}

    /** One key for each mail. The text counts too, as two mails can share an id. */
    static Set<String> of(Path file, String name) {
        Set<String> keys = new HashSet<>();
        read(
                List.of(new ArchiveFile(file, name, null)),
                copy -> keys.add(
                        copy.mail().messageId() + " " + copy.mail().body().hashCode()));
        return keys;
    }

    static boolean findsAny(Path file, String name) {
        try {
            read(List.of(new ArchiveFile(file, name, null)), copy -> {
                throw new Enough();
            });
            return false;
        } catch (Enough found) {
            return true;
        }
    }

    static void read(List<ArchiveFile> unit, Consumer<Copy> taker) {
        Archives.read(unit, new MailSink() {
            @Override
            public void mail(Copy copy) {
                taker.accept(copy);
            }

            @Override
            public void skipped(String where, String reason) {}
        });
    }
}
