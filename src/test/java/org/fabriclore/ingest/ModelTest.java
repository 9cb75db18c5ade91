package org.fabriclore.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.fabriclore.corpus.Disk;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.Mark;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.ingest.HomeModel.Entry;
import org.fabriclore.testing.Client;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random sequences of all that changes a home. After each step, every view must agree with {@link HomeModel}. */
@Timeout(300)
class ModelTest {
    private static final int STEPS = 30;

    private static final class Killed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private interface Writing {
        void with(Updater updater) throws IOException;
    }

    private final List<String> steps = new ArrayList<>();
    private Random dice;
    private HomeModel model;
    private TestHome home;
    private Client client;

    /** {@code -Dseeds=100} tries more. */
    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("seeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyViewAgreesWithTheModel(int seed, @TempDir Path folder) throws IOException {
        dice = new Random(seed);
        model = new HomeModel(dice);
        home = new TestHome(folder);
        ingest();
        try (TestServer server = new TestServer(home, null)) {
            client = server.client;
            for (compare(); steps.size() < STEPS; compare()) {
                steps.add(step(model.any()));
            }
        }
        home.run("check").text();
    }

    private String step(Entry mail) throws IOException {
        return switch (dice.nextInt(12)) {
            case 0, 1, 2 -> ingest();
            case 3, 4 -> {
                mail.hidden = !mail.hidden;
                yield mark(mail.hidden ? Mark.Action.HIDE : Mark.Action.UNHIDE, mail);
            }
            case 5, 6 -> {
                mail.topic.accept(mail);
                yield mark(Mark.Action.ACCEPT, mail);
            }
            case 7 -> {
                Entry answer = mail.topic.answer().orElse(mail);
                answer.topic.unaccept(answer);
                yield mark(Mark.Action.UNACCEPT, answer);
            }
            case 8 -> {
                Mark.Note note = new Mark.Note(model.word(), Instant.EPOCH);
                mail.topic.notes.add(note.text());
                yield "note on " + mail.key
                        + perhapsKilled(updater -> updater.mark(new Mark(Mark.Action.NOTE, mail.key, null, note)));
            }
            case 9 -> {
                mail.twinned = true;
                Letter copy = mail.letter.citing(List.of()).withoutId("\n-- \nusers mailing list\n");
                // On a list of its own and not as a reply, so that it joins no thread.
                Letter alone = new Letter(
                        "", List.of(), copy.from(), copy.subject().replace("Re: ", ""), copy.date(), copy.body());
                home.run("ingest", home.write(mail.word, List.of(alone)).toString(), "--list", mail.word)
                        .text();
                yield "copy of " + mail.key;
            }
            case 10 -> "reindex" + perhapsKilled(Updater::rebuild);
            default -> {
                Disk.deleteTree(home.root().resolve("index"));
                yield "delete the index";
            }
        };
    }

    private String ingest() throws IOException {
        Letter next = model.arrive();
        Path file = home.write(model.word(), List.of(next));
        String killed = perhapsKilled(updater -> updater.take(intake -> intake.add(file, "fabric", null)));
        if (!killed.isEmpty()) {
            home.run("ingest", file.toString(), "--list", "fabric").text();
        }
        return "ingest " + next.id() + killed;
    }

    private String mark(Mark.Action action, Entry mail) throws IOException {
        return action + " " + mail.key + perhapsKilled(updater -> updater.mark(new Mark(action, mail.key)));
    }

    /** Ends half of all work at some report of its progress, with nothing more committed. {@link CrashTest} sends real signals. */
    private String perhapsKilled(Writing writing) throws IOException {
        AtomicInteger reportsLeft = new AtomicInteger(dice.nextBoolean() ? dice.nextInt(4) : Integer.MAX_VALUE);
        try {
            writing.with(new Updater(Home.open(home.root()), new LuceneBackend(), (stage, done, total) -> {
                if (reportsLeft.getAndDecrement() <= 0) {
                    throw new Killed();
                }
            }));
            return "";
        } catch (Killed | IOException e) {
            assertThat(e instanceof Killed ? e : e.getCause()).isInstanceOf(Killed.class);
            return ", killed";
        }
    }

    private void compare() {
        // As any command does, this one finishes what a killed one left.
        List<JsonNode> export = home.run("export").jsonLines();
        String after = "after " + steps;
        int shown = 0;
        for (Entry mail : model.mails) {
            List<JsonNode> exported = export.stream()
                    .filter(line -> line.get("body").asText().contains(mail.word))
                    .toList();
            int copies = mail.hidden ? 0 : mail.twinned ? 2 : 1;
            shown += copies;
            assertThat(exported).as("export of %s %s", mail.key, after).hasSize(copies);
            if (mail.key == null) {
                mail.key = exported.get(0).get("message_id").asText();
                assertThat(mail.key).as(after).startsWith(mail.letter.id() + "~");
            }
            assertThat(client.json("/api/v1/search?q=" + mail.word).get("total").asInt())
                    .as("search for %s %s", mail.key, after)
                    .isEqualTo(copies);
            compareThread(mail, exported, "thread of " + mail.key + " " + after);
        }
        assertThat(client.json("/api/v1/stats").get("mails").asInt())
                .as(after)
                .isEqualTo(shown)
                .isEqualTo(export.size());
    }

    private void compareThread(Entry mail, List<JsonNode> exported, String what) {
        HttpResponse<String> page = client.get("/api/v1/mails/" + URLEncoder.encode(mail.key, UTF_8));
        assertThat(page.statusCode()).as(what).isEqualTo(mail.hidden ? 404 : 200);
        if (mail.hidden) {
            return;
        }
        JsonNode thread = Run.parse(page.body());
        assertThat(Run.each(thread.get("mails"), "message_id"))
                .as(what)
                .containsExactlyInAnyOrderElementsOf(mail.topic.mails.stream()
                        .filter(other -> !other.hidden)
                        .map(other -> other.key)
                        .toList());
        assertThat(Run.each(thread.path("notes"), "text"))
                .as(what)
                .containsExactlyInAnyOrderElementsOf(mail.topic.notes);
        Optional<Entry> answer = mail.topic.answer();
        assertThat(thread.get("status").asText().equals("solved")).as(what).isEqualTo(answer.isPresent());
        answer.ifPresent(chosen ->
                assertThat(thread.at("/answer/message_id").asText()).as(what).isEqualTo(chosen.key));
        assertThat(exported)
                .as(what)
                .filteredOn(line -> line.get("message_id").asText().equals(mail.key))
                .singleElement()
                .matches(line -> line.get("thread_status").equals(thread.get("status")));
    }
}
