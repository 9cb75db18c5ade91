package org.fabriclore.extract.answers;

import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.mail.Subject;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/** Tells from its first mails what a thread is for. */
final class Kinds {

    private static final int MAX_SUBJECT_LENGTH = 300;
    private static final int OPENING_SENTENCES = 5;
    /** A shorter stretch that looks like output may be an address or a heading. */
    private static final int MIN_LOG = 60;

    private static final Pattern PATCH_TAG = Pattern.compile("(?i)patch|\\bpull\\b|\\b\\d+/\\d+$");
    private static final Pattern PATCH_TOPIC = Pattern.compile(
            "(?i)^(?:patch\\b|pull[ -]request|please pull)|\\bpatch(?:es|set)(?:$| v\\d)|^(?:\\S+ ){1,2}patch(?:es)?(?:\\.?$|,)|\\[patch\\b");
    /** A build robot's report has the number of the guilty patch in its tag. */
    private static final Pattern BUILD_TAG = Pattern.compile("^[\\w.-]+:\\S+ \\d+/\\d+$");

    private Kinds() {}

    static ThreadKind of(List<Post> posts) {
        Post opener = posts.get(0);
        String line = subjectLine(opener);
        Subject subject = Subject.parse(line);
        if (subject.tags().stream().anyMatch(Kinds::isPatchTag)
                || PATCH_TOPIC.matcher(subject.topic()).find()
                || coversSeries(posts)) {
            return ThreadKind.PATCH;
        }
        String title = NormalizedText.of(line, 0, line.length());
        boolean troubled = PhraseGroup.TROUBLE.in(title);
        if (subject.tags().stream().anyMatch(tag -> tag.regionMatches(true, 0, "ann", 0, 3))
                || (posts.size() == 1 && PhraseGroup.ROBOT_SUBJECT.in(title))
                || (PhraseGroup.ANNOUNCING_SUBJECT.in(title) && !troubled && !line.endsWith("?") && !subject.reply())) {
            return ThreadKind.ANNOUNCEMENT;
        }
        List<Statement> sentences = Statement.in(opener.body());
        boolean asks = line.endsWith("?") || sentences.stream().anyMatch(Statement::question);
        if (Listings.hasDiff(opener.body())
                && (!(troubled || asks) || opener.body().text().contains("\nSigned-off-by: "))) {
            return ThreadKind.PATCH;
        }
        if (posts.size() == 1
                && (PhraseGroup.SOLICITATION.in(title) || Statement.any(sentences, PhraseGroup.SOLICITATION))
                && !troubled) {
            return ThreadKind.ANNOUNCEMENT;
        }
        if (troubled) {
            return ThreadKind.PROBLEM;
        }
        if (sentences.stream()
                .limit(OPENING_SENTENCES)
                .anyMatch(sentence -> sentence.has(PhraseGroup.ANNOUNCING_TEXT))) {
            return ThreadKind.ANNOUNCEMENT;
        }
        if (PhraseGroup.DEBATE.in(title)) {
            return ThreadKind.DISCUSSION;
        }
        if (Statement.any(sentences, PhraseGroup.TROUBLE) || pastesLog(opener.body())) {
            return ThreadKind.PROBLEM;
        }
        // An archive may have scrubbed all the text, and most threads are questions.
        boolean debate = Statement.any(sentences, PhraseGroup.PROPOSING);
        return (asks && !debate) || sentences.isEmpty() ? ThreadKind.PROBLEM : ThreadKind.DISCUSSION;
    }

    /** Whether the mail submits a patch, rather than talks about one. */
    static boolean isSubmission(Post post) {
        Subject subject = Subject.parse(subjectLine(post));
        return !subject.reply() && subject.tags().stream().anyMatch(Kinds::isPatchTag) && Listings.hasDiff(post.body());
    }

    /** A cover letter may have no tag. Its author's numbered patches follow it before anybody can reply. */
    private static boolean coversSeries(List<Post> posts) {
        return posts.size() > 2
                && posts.subList(1, 3).stream()
                        .allMatch(post -> isSubmission(post)
                                && People.same(post.author(), posts.get(0).author()));
    }

    private static String subjectLine(Post post) {
        return post.subject().substring(0, Math.min(post.subject().length(), MAX_SUBJECT_LENGTH));
    }

    private static boolean pastesLog(Body body) {
        return body.blocks().stream()
                .anyMatch(block -> block.zone() == Zone.LOG && block.end() - block.start() >= MIN_LOG);
    }

    private static boolean isPatchTag(String tag) {
        return PATCH_TAG.matcher(tag).find() && !BUILD_TAG.matcher(tag).matches();
    }
}
