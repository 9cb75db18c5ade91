package org.fabriclore.archive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads mail archives of any known format. Formats are told by content. */
public final class Archives {

    public static final String FORMATS =
            "pipermail volumes and pages, Hypermail and MHonArc pages, mbox, Maildir, .eml,"
                    + " mail saved as text, the JSON lines of export and GitHub issues from gh, each also in gzip, bzip2, xz, tar or zip";

    static final String NOT_MAIL = "not mail";
    static final String ATTACHMENT = "attachment of an archived mail";

    private Archives() {}

    /** Why a file is not worth keeping; empty where it may hold mail or helps to link mail to its pages. */
    public static Optional<String> refusal(Path file) {
        if (Layout.isAttachment(file.toString())) {
            return Optional.of(ATTACHMENT);
        }
        try {
            if (Files.size(file) == 0) {
                return Optional.of("empty");
            }
            ArchiveFile named = new ArchiveFile(file, String.valueOf(file.getFileName()), null);
            boolean none = Containers.walk(named, entry -> Format.of(entry).isEmpty());
            return none ? Optional.of(NOT_MAIL) : Optional.empty();
        } catch (IOException | RuntimeException e) {
            return Optional.of(UnitReader.reason(e));
        }
    }

    /** Files with equal unit names must be read together: a pipermail volume's text, indexes and pages. */
    public static String unitOf(String name) {
        return Layout.volumeOf(name).map(volume -> volume + "/").orElse(name);
    }

    /** Streams the mail of one unit. A bad file is reported and the rest is read. Units can be read in parallel. */
    public static void read(List<ArchiveFile> unit, MailSink sink) {
        new UnitReader(sink).read(unit);
    }
}
