package org.fabriclore.extract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.corpus.Mark;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.extract.patches.FixGraph;
import org.fabriclore.index.ThreadDocument;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Mail;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.testing.Clusters;
import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Seeds;
import org.fabriclore.testing.Story;
import org.fabriclore.thread.Envelope;
import org.fabriclore.thread.MailThread;
import org.fabriclore.thread.Outline;
import org.fabriclore.thread.ThreadedMail;
import org.fabriclore.thread.Threader;

/**
 * A target for Jazzer: any mails can be threaded, and studied for answers and patches. Form feeds part the mails. Each
 * has a line with its id and those of its ancestors, one with its author, one with its subject, and then its text.
 */
public final class ThreadFuzzer {

    private static final Vocabulary VOCABULARY = Vocabulary.builtIn();
    private static final String HIDDEN = "hidden";
    private static final String ACCEPTED = "accepted";
    private static final Extractor EXTRACTOR = new Extractor(
            VOCABULARY,
            MarkState.of(List.of(new Mark(Mark.Action.HIDE_QUOTES, HIDDEN), new Mark(Mark.Action.ACCEPT, ACCEPTED))));

    private ThreadFuzzer() {}

    public static void main(String[] args) throws IOException {
        List<String> seeds = new ArrayList<>(List.of(written(Story.ALL), written(Kernel.ALL), written(Clusters.ALL)));
        String quote = "Ada wrote:\n" + Story.QUESTION.body().replaceAll("(?m)^", "> ") + "\nRaise the timeout.";
        seeds.add(written(Story.ALL).replace(Story.QUESTION.id(), HIDDEN).replace(Story.FIX.body(), quote));
        seeds.add(written(Story.ALL).replace(Story.FIX.id(), ACCEPTED));
        for (String file : List.of("answers", "patches", "setups", "text")) {
            for (Rule rule : RuleBook.rules(file)) {
                String words = String.join("\n\n", rule.all(Rule.EXAMPLE)).replace("\\n", "\n");
                Letter first = file.equals("patches") ? Kernel.SECOND : Story.QUESTION;
                Letter reply = first.reply("b", "Bo Helper", words);
                seeds.add(written(List.of(first, reply, reply.reply("c", first.from(), words))));
            }
        }
        Seeds.write(args[0], seeds);
    }

    private static String written(List<Letter> letters) {
        return letters.stream()
                .map(letter -> String.join(
                        "\n",
                        letter.id() + " " + String.join(" ", letter.references()),
                        letter.from(),
                        letter.subject(),
                        letter.body()))
                .collect(Collectors.joining("\f"));
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Map<Envelope, Mail> mails = new HashMap<>();
        // No reader hands on a return or a null.
        for (String text : new String(bytes, UTF_8).replaceAll("[\r\0]", "").split("\f", -1)) {
            Mail mail = mailOf(text, mails.size());
            mails.put(Envelope.of(new Copy(mail, Copy.Fidelity.RAW, null, null), "fabric", mails.size()), mail);
        }
        List<Outline> outlines = Threader.thread(mails.keySet());
        assertThat(outlines.stream().flatMap(outline -> outline.members().stream()))
                .doesNotHaveDuplicates()
                .flatMap(member -> member.mail().copies())
                .hasSize(mails.size());
        List<ThreadStudy> studies = outlines.stream()
                .flatMap(outline -> EXTRACTOR.study(threadOf(outline, mails)).stream())
                .toList();
        FixGraph graph = new FixGraph(id -> studies.stream()
                .filter(other -> !other.id().equals(id))
                .map(ThreadStudy::clues)
                .toList());
        for (ThreadStudy alone : studies) {
            ThreadStudy study = alone.with(graph.connect(alone.clues()));
            assertThat(Stream.of(study.answer(), study.confirmation()).filter(Objects::nonNull))
                    .noneMatch(quote -> quote.mailKey().equals(HIDDEN));
            assertThat(ThreadCard.of(study).firstKey()).isNotEqualTo(HIDDEN);
            ThreadDocument.of(study, 1, VOCABULARY);
        }
    }

    private static Mail mailOf(String text, int hour) {
        String[] lines = (text + "\n\n\n").split("\n", 4);
        List<String> ids = Arrays.asList(lines[0].strip().split(" +", -1));
        String id = ids.get(0).isEmpty() ? hour + Mail.MADE_UP_DOMAIN : ids.get(0);
        return new Mail(
                id,
                ids.stream().skip(1).filter(other -> !other.equals(id)).toList(),
                lines[2].strip(),
                new Author(lines[1].strip(), ""),
                lines[1].isEmpty()
                        ? null
                        : Instant.parse("2020-03-02T09:00:00Z").plusSeconds(3600L * hour),
                lines[3].stripTrailing(),
                List.of());
    }

    private static MailThread threadOf(Outline outline, Map<Envelope, Mail> mails) {
        return new MailThread(
                outline.id(),
                outline.members().stream()
                        .map(member -> new ThreadedMail(
                                member.mail().key(),
                                member.parentKey(),
                                mails.get(member.mail().best()),
                                List.of("fabric"),
                                List.of()))
                        .toList());
    }
}
