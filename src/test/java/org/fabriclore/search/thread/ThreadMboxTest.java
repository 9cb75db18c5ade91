package org.fabriclore.search.thread;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThreadMboxTest {

    @Test
    void aDownloadedThreadReadsBackAsTheSameMail(@TempDir Path folder) throws IOException {
        Letter question = Letter.ask(
                        "question",
                        "=?utf-8?q?Gr=C3=BC=C3=9Fe=0ABcc:_x?= "
                                + "long ".repeat(30).strip(),
                        "Naïve text.\n\n>From a@b Mon Mar  2 09:00:00 2009\nSubject: no new mail\n\n>>From a quote")
                .by("\"Müller, Zoë\"");
        TestHome home = new TestHome(folder.resolve("first"));
        home.ingest(question, question.reply("reply", "Hal Helper", "Plain text."));
        Path download = folder.resolve("thread.mbox");
        try (TestServer server = new TestServer(home, null)) {
            Files.writeString(
                    download, server.client.get("/mbox/reply@example.org").body());
        }
        TestHome other = new TestHome(folder.resolve("second"));
        other.run("ingest", download.toString()).text();

        assertThat(download).content(UTF_8).doesNotContain("\nBcc:", "hal.helper", "\nFrom a@b");
        assertThat(essentials(other)).hasSize(2).isEqualTo(essentials(home));
    }

    private static List<List<JsonNode>> essentials(TestHome home) {
        return home.run("export").jsonLines().stream()
                .map(mail -> List.of("message_id", "parent_id", "subject", "author", "date", "lists", "body").stream()
                        .map(mail::get)
                        .toList())
                .toList();
    }
}
