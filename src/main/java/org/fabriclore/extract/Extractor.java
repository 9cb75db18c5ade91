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
import org.fabriclore.corpus.Mark;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.answers.Answers;
import org.fabriclore.extract.answers.Excerpt;
import org.fabriclore.extract.answers.Post;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.extract.answers.Verdict;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.extract.patches.FixGraph;
import org.fabriclore.extract.patches.ReadMail;
import org.fabriclore.extract.patches.ThreadClues;
import org.fabriclore.extract.setups.OwnSystem;
import org.fabriclore.extract.setups.Setup;
import org.fabriclore.extract.setups.Setups;
import org.fabriclore.mail.MailLink;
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
    public Optional<ThreadStudy> study(MailThread thread) {
        MailThread whole = Takedown.withoutQuotes(thread, marks.unquoted());
        List<ThreadedMail> mails = whole.without(marks.hidden()).mails();
        if (mails.isEmpty()) {
            return Optional.empty();
        }
        List<Post> posts = posts(mails);
        ThreadedMail opener = whole.mails().get(0);
        boolean openerShown = !marks.hidden().contains(opener.key());
        Verdict judged = openerShown ? Answers.judge(posts) : judgeBelowHiddenOpener(whole);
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
            boolean opens = i == 0 && openerShown;
            boolean byAsker =
                    opens || Answers.samePerson(post.author(), opener.mail().author());
            studies.add(study(mails.get(i), post.body(), passage, opens, byAsker, judged.kind()));
        }
        List<String> keys = mails.stream().map(ThreadedMail::key).toList();
        Optional<Verdict> accepted = marks.answerAmong(keys)
                .map(mark -> acceptedIn(posts, keys.indexOf(mark.messageId()), mark.lines()))
                .map(answer -> new Verdict(judged.kind(), Status.SOLVED, answer, null));
        ThreadClues clues = ThreadClues.of(whole.id(), forPatches(posts, studies), judged.kind());
        return Optional.of(new ThreadStudy(
                whole.id(),
                studies,
                accepted.orElse(judged),
                accepted.isPresent(),
                clues,
                FixGraph.within(clues),
                notesOn(whole, studies)));
    }

    /** A hidden question still tells who asked, but cannot be the answer. */
    private Verdict judgeBelowHiddenOpener(MailThread whole) {
        Set<String> others = new HashSet<>(marks.hidden());
        others.remove(whole.mails().get(0).key());
        Verdict verdict = Answers.judge(posts(whole.without(others).mails()));
        Excerpt answer = belowOpener(verdict.answer());
        return answer == null
                ? new Verdict(verdict.kind(), Status.OPEN, null, null)
                : new Verdict(verdict.kind(), verdict.status(), answer, belowOpener(verdict.evidence()));
    }

    private static @Nullable Excerpt belowOpener(@Nullable Excerpt excerpt) {
        return excerpt == null || excerpt.post() == 0
                ? null
                : new Excerpt(excerpt.post() - 1, excerpt.start(), excerpt.end());
    }

    /** The lines that the owner picked. Where a better copy of the mail no longer has them, the program chooses. */
    private static Excerpt acceptedIn(List<Post> posts, int index, Mark.@Nullable PickedLines lines) {
        String text = posts.get(index).body().text();
        if (lines == null || startOfLine(text, lines.first()) == text.length()) {
            return Answers.gist(index, posts.get(index));
        }
        return new Excerpt(index, startOfLine(text, lines.first()), startOfLine(text, lines.last() + 1));
    }

    private static int startOfLine(String text, int line) {
        int at = 0;
        for (int passed = 1; passed < line && at < text.length(); passed++) {
            int end = text.indexOf('\n', at);
            at = end < 0 ? text.length() : end + 1;
        }
        return at;
    }

    private static List<ReadMail> forPatches(List<Post> posts, List<MailStudy> studies) {
        List<ReadMail> mails = new ArrayList<>();
        for (MailStudy mail : studies) {
            mails.add(new ReadMail(
                    mail.key(),
                    posts.get(mails.size()),
                    mail.threaded().mail().date(),
                    mail.byAsker(),
                    MailLink.namesOf(mail.key(), mail.threaded().urls()),
                    mail.failures()));
        }
        return mails;
    }

    /** A note on a thread stays when the mail with which it was made is hidden. */
    private List<Mark> notesOn(MailThread whole, List<MailStudy> studies) {
        List<Mark> notes = new ArrayList<>(
                marks.notesOnMails(whole.mails().stream().map(ThreadedMail::key).toList()));
        notes.addAll(marks.notesOnErrors(studies.stream()
                .flatMap(mail -> mail.failures().stream())
                .filter(error -> !error.fallout())
                .map(Failure::id)
                .toList()));
        return notes;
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
}
