package org.fabriclore.extract;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.answers.Answers;
import org.fabriclore.extract.answers.Post;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.extract.answers.Verdict;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.extract.setups.OwnSystem;
import org.fabriclore.extract.setups.Setup;
import org.fabriclore.extract.setups.Setups;
import org.fabriclore.mail.Subject;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Text;
import org.fabriclore.text.Zone;
import org.fabriclore.thread.MailThread;
import org.fabriclore.thread.ThreadedMail;
import org.jspecify.annotations.Nullable;

/** Reads a thread: the one place that runs all extraction and applies the owner's marks. Thread-safe. */
public record Extractor(Vocabulary vocabulary, MarkState marks) {

    /** Empty where every mail of the thread is hidden. */
    public Optional<ThreadStudy> study(MailThread whole) {
        List<ThreadedMail> mails = whole.without(marks.hidden()).mails();
        if (mails.isEmpty()) {
            return Optional.empty();
        }
        List<Post> posts = posts(mails);
        Verdict judged = Answers.judge(posts);
        SeenLines seen = ownLines(whole, posts);
        Set<String> topics = new HashSet<>();
        List<MailStudy> studies = new ArrayList<>();
        for (int i = 0; i < mails.size(); i++) {
            Post post = posts.get(i);
            Subject subject = Subject.parse(post.subject());
            // A patch's subject names the code that it touches, not what somebody runs or saw.
            boolean patch = judged.kind() == ThreadKind.PATCH;
            String topic = !patch && topics.add(subject.key()) ? subject.topic() : "";
            Passage passage = new Passage(post.body(), counted(post.body(), seen, i == 0), topic);
            boolean byAsker =
                    i == 0 || Answers.samePerson(post.author(), posts.get(0).author());
            studies.add(study(mails.get(i), post.body(), passage, i == 0, byAsker, judged.kind()));
        }
        int accepted = acceptedAmong(mails);
        Verdict verdict = accepted < 0
                ? judged
                : new Verdict(judged.kind(), Status.SOLVED, Answers.gist(accepted, posts.get(accepted)), null);
        return Optional.of(new ThreadStudy(whole.id(), studies, verdict, accepted >= 0));
    }

    private MailStudy study(
            ThreadedMail mail, Body body, Passage passage, boolean first, boolean byAsker, ThreadKind kind) {
        Text text = passage.read();
        List<Fact> facts = factsIn(text, mail.mail().date());
        boolean asking = byAsker && kind != ThreadKind.PATCH && kind != ThreadKind.ANNOUNCEMENT;
        List<Fact> own = OwnSystem.facts(text, facts, asking);
        List<Failure> failures = Failures.in(text);
        List<Setup> setups =
                first && kind == ThreadKind.PROBLEM ? Setups.inReport(text, own, failures) : Setups.in(text, own);
        return new MailStudy(mail, body, passage, byAsker, facts, own, setups, failures, CitedMail.in(body));
    }

    private List<Fact> factsIn(Text text, @Nullable Instant written) {
        List<Fact> facts = vocabulary.find(text);
        if (written == null) {
            return facts;
        }
        int year = written.atOffset(ZoneOffset.UTC).getYear();
        return facts.stream()
                .filter(fact -> !vocabulary.meansProductLine(fact, year))
                .toList();
    }

    private static List<Post> posts(List<ThreadedMail> mails) {
        Map<String, Integer> positions = new HashMap<>();
        mails.forEach(mail -> positions.put(mail.key(), positions.size()));
        return mails.stream()
                .map(threaded -> new Post(
                        threaded.mail().author(),
                        threaded.mail().subject(),
                        positions.getOrDefault(threaded.parentKey(), -1),
                        MailText.of(threaded.mail())))
                .toList();
    }

    /** With the lines of hidden mail, so that it does not come back through a quote. */
    private SeenLines ownLines(MailThread whole, List<Post> posts) {
        List<Body> bodies = new ArrayList<>(posts.stream().map(Post::body).toList());
        whole.mails().stream()
                .filter(mail -> marks.hidden().contains(mail.key()))
                .forEach(mail -> bodies.add(MailText.of(mail.mail())));
        SeenLines seen = new SeenLines(
                bodies.stream().mapToLong(body -> body.text().length()).sum());
        for (Body body : bodies) {
            body.blocks().stream().filter(block -> block.zone() != Zone.QUOTE).forEach(block -> seen.add(body, block));
        }
        return seen;
    }

    private static List<Block> counted(Body body, SeenLines seen, boolean first) {
        List<Block> counted = new ArrayList<>();
        for (Block block : body.blocks()) {
            if (block.zone() == Zone.PROSE || block.zone() == Zone.LOG) {
                counted.add(block);
            } else if (block.zone() == Zone.QUOTE && seen.lacks(body, block, first)) {
                counted.add(block);
                seen.add(body, block);
            }
        }
        return counted;
    }

    private int acceptedAmong(List<ThreadedMail> mails) {
        List<String> keys = mails.stream().map(ThreadedMail::key).toList();
        return marks.answerAmong(keys)
                .map(mark -> keys.indexOf(mark.messageId()))
                .orElse(-1);
    }
}
