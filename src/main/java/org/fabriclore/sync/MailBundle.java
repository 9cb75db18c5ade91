package org.fabriclore.sync;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.eclipse.jgit.lib.ObjectId;
import org.fabriclore.corpus.Shelf;
import org.fabriclore.corpus.StoredFile;
import org.fabriclore.mail.Digests;

/**
 * Mails of a public-inbox as the corpus keeps them: a zip file in which each is {@code BLOB-ID.eml}, byte for byte. So
 * reading them needs no git, and the file's directory says what a removal has to touch.
 *
 * @param name its name on the shelf
 * @param mails in the order of arrival
 */
record MailBundle(Shelf shelf, String name, List<ObjectId> mails) {

    /** New or removed mail has one bundle written and read again, which takes about a second. */
    static final int CAPACITY = 2000;

    private static final Pattern NAME = Pattern.compile("inbox-[0-9a-f]{8}/\\d{5}\\.zip");
    private static final String SUFFIX = ".eml";

    /** Any fixed date: the same mail gives the same file. */
    private static final long ENTRY_TIME = Instant.parse("2001-01-01T00:00:00Z").toEpochMilli();

    /** Gives a mail's bytes, or nothing where it has reported why not. */
    interface MailReader {
        Optional<byte[]> read(ObjectId mail);
    }

    static boolean hasName(String name) {
        return NAME.matcher(name).matches();
    }

    /** The folder for the bundles of one repository. */
    static String folderOf(String place) {
        return "inbox-" + Digests.hex(place, 8) + "/";
    }

    static MailBundle empty(Shelf shelf, String folder, int number) {
        return new MailBundle(shelf, String.format(Locale.ROOT, "%s%05d.zip", folder, number), List.of());
    }

    /** Empty where the file is damaged. The ingest reports that, and its mail counts as not held. */
    static MailBundle of(Shelf shelf, StoredFile file) {
        try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(file.path().toFile())) {
            return new MailBundle(
                    shelf,
                    file.name(),
                    zip.stream().map(entry -> idOf(entry.getName())).toList());
        } catch (IOException | IllegalArgumentException damaged) {
            return new MailBundle(shelf, file.name(), List.of());
        }
    }

    int number() {
        return Integer.parseInt(name.replaceFirst(".*/(\\d+)\\.zip", "$1"));
    }

    /** Replaces the file, all at once, by one with the mails that are kept and then those that are added. */
    void rewrite(Predicate<ObjectId> kept, List<ObjectId> added, MailReader reader, Path scratch) throws IOException {
        Path draft = scratch.resolve(name.replace('/', '-'));
        try {
            try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(draft)) {
                out.setLevel(Deflater.BEST_SPEED);
                if (!mails.isEmpty()) {
                    try (ZipFile old = ZipFile.builder()
                            .setPath(shelf.versions(name).get(0))
                            .get()) {
                        old.copyRawEntries(out, entry -> kept.test(idOf(entry.getName())));
                    }
                }
                for (ObjectId mail : added) {
                    Optional<byte[]> content = reader.read(mail);
                    if (content.isPresent()) {
                        ZipArchiveEntry entry = new ZipArchiveEntry(mail.name() + SUFFIX);
                        entry.setTime(ENTRY_TIME);
                        out.putArchiveEntry(entry);
                        out.write(content.get());
                        out.closeArchiveEntry();
                    }
                }
            }
            synchronized (shelf) {
                shelf.replace(name, draft);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static ObjectId idOf(String entry) {
        return ObjectId.fromString(entry.replace(SUFFIX, ""));
    }
}
