package org.fabriclore.search.paste;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fabriclore.corpus.Home;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Backend;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.ingest.Progress;
import org.fabriclore.ingest.Updater;
import org.fabriclore.search.Library;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Snapshots;

/** The threads of {@code threads.txt}, indexed. Each has its name as its subject, and is newer than those above it. */
final class InventedList {

    private InventedList() {}

    static Library in(Path folder) throws IOException {
        Path mbox = Files.writeString(folder.resolve("invented.mbox"), mbox());
        Home home = Home.open(folder.resolve("home"));
        Backend backend = new LuceneBackend();
        new Updater(home, backend, Progress.SILENT).take(intake -> intake.add(mbox, "invented", null));
        return new Library(
                new Snapshots(home, backend, Vocabulary.load(home.corpus().vocabulary())),
                new Permalinks("https://kb.example.org"));
    }

    private static String mbox() throws IOException {
        try (InputStream in = InventedList.class.getResourceAsStream("threads.txt")) {
            StringBuilder mbox = new StringBuilder();
            int year = 2000;
            for (String thread :
                    new String(in.readAllBytes(), UTF_8).substring(4).split("\n=== ", -1)) {
                String name = thread.substring(0, thread.indexOf('\n'));
                String[] bodies = thread.substring(name.length() + 1).split("\n--- reply\n", -1);
                year++;
                for (int i = 0; i < bodies.length; i++) {
                    mbox.append(mail(name, i, year, bodies[i]));
                }
            }
            return mbox.toString();
        }
    }

    private static String mail(String thread, int position, int year, String body) {
        String parent = position == 0 ? "" : "In-Reply-To: <" + thread + ".0@example.org>\n";
        return """
                From user@example.org Mon Mar  2 09:00:00 2009
                From: User %2$d <user%2$d@example.org>
                Date: 2 Mar %3$d 09:0%2$d:00 +0000
                Subject: %1$s
                Message-ID: <%1$s.%2$d@example.org>
                %4$s
                %5$s

                """.formatted(thread, position, year, parent, body);
    }
}
