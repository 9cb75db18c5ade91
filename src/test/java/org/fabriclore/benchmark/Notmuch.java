package org.fabriclore.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

record Notmuch(Path maildir) {
    Cost index() throws IOException, InterruptedException {
        Files.writeString(config(), "[database]\npath=" + maildir + "\n[maildir]\nsynchronize_flags=false\n");
        return Cost.of(List.of("notmuch", "--config=" + config(), "new", "--quiet"));
    }

    /** Only the words are passed, as notmuch refuses some punctuation and stray operators. */
    Cost search(String text) throws IOException, InterruptedException {
        String words = text.toLowerCase(Locale.ROOT).replaceAll("\\b(and|or|not|xor|near|adj)\\b|\\W", " ");
        return Cost.of(List.of("notmuch", "--config=" + config(), "search", "--limit=20", words));
    }

    Path database() {
        return maildir.resolve(".notmuch");
    }

    private Path config() {
        return maildir.resolveSibling("notmuch-config");
    }
}
