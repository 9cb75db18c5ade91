package org.fabriclore.archive;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.fabriclore.mail.Copy;

/** The kind of a downloaded file, told by its content. */
public enum FileKind {
    MAILBOX,
    MAIL_PAGE,
    PIPERMAIL_INDEX,
    EMPTY,
    OTHER;

    private static final MailSink NOWHERE = new MailSink() {
        @Override
        public void mail(Copy copy) {}

        @Override
        public void skipped(String where, String reason) {}
    };

    /** Reads the whole file. Throws, with a message for the user, where it is cut off or damaged. */
    public static FileKind of(Path file) throws IOException {
        AtomicReference<FileKind> found = new AtomicReference<>(OTHER);
        try {
            Containers.walk(new ArchiveFile(file, "", null), entry -> {
                found.set(of(entry));
                return false;
            });
        } catch (IOException | RuntimeException e) {
            throw new IOException(UnitReader.reason(e), e);
        }
        return Objects.requireNonNull(found.get());
    }

    private static FileKind of(FileEntry entry) throws IOException {
        Format format = Format.of(entry).orElse(null);
        if (format == null) {
            return entry.head().isBlank() ? EMPTY : OTHER;
        }
        return switch (format) {
            case MBOX, MBOX_AFTER_PREAMBLE, MESSAGE -> {
                entry.content().transferTo(OutputStream.nullOutputStream());
                yield MAILBOX;
            }
            case PIPERMAIL_PAGE, HYPERMAIL, MHONARC -> {
                format.read(entry, new Volume(NOWHERE, false));
                yield MAIL_PAGE;
            }
            case PIPERMAIL_INDEX -> {
                if (!entry.html().toLowerCase(Locale.ROOT).contains("</html>")) {
                    throw new EOFException();
                }
                yield PIPERMAIL_INDEX;
            }
            case JSON, SAVED_TEXT -> OTHER;
        };
    }
}
