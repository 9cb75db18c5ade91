package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fabriclore.corpus.Disk;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Mail;

/** What the readers make of some files. */
public record Found(List<Copy> copies, List<String> skips) implements MailSink {

    static final String BASE = "https://lists.example.org/ib/";

    public static Found in(List<ArchiveFile> files) {
        Found found = new Found(new ArrayList<>(), new ArrayList<>());
        files.stream()
                .collect(Collectors.groupingBy(file -> Archives.unitOf(file.name()), TreeMap::new, Collectors.toList()))
                .values()
                .forEach(unit -> Archives.read(unit, found));
        return found;
    }

    /** Contents are bytes, or text to be saved as UTF-8. */
    static Found in(Map<String, ?> contents) {
        try {
            Path folder = Files.createTempDirectory("fabriclore-test");
            try {
                List<ArchiveFile> files = new ArrayList<>();
                for (Map.Entry<String, ?> each : new TreeMap<>(contents).entrySet()) {
                    Path file = Files.write(folder.resolve("file" + files.size()), bytes(each.getValue()));
                    files.add(new ArchiveFile(file, each.getKey(), BASE));
                }
                return in(files);
            } finally {
                Disk.deleteTree(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Found in(String name, Object content) {
        return in(Map.of(name, content));
    }

    public static byte[] bytes(Object content) {
        return content instanceof byte[] bytes ? bytes : content.toString().getBytes(UTF_8);
    }

    /** One byte for each character. */
    static byte[] latin1(String text) {
        return text.getBytes(ISO_8859_1);
    }

    public List<Mail> mails() {
        return copies.stream().map(Copy::mail).toList();
    }

    public List<String> ids() {
        return mails().stream().map(Mail::messageId).toList();
    }

    /** The one copy, read without complaint. */
    Copy copy() {
        assertThat(skips).isEmpty();
        assertThat(copies).hasSize(1);
        return copies.get(0);
    }

    Mail only() {
        return copy().mail();
    }

    @Override
    public void mail(Copy copy) {
        copies.add(copy);
    }

    @Override
    public void skipped(String where, String reason) {
        skips.add(where + ": " + reason);
    }
}
