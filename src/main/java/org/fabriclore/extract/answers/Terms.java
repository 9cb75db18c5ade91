package org.fabriclore.extract.answers;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.mail.Subject;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/** The telling words of a text, by which one mail is seen to take up another. */
final class Terms {

    private static final Pattern BREAK = Pattern.compile("[ =]");
    private static final int MIN_LENGTH = 4;
    /** Plain words are cut to this length, so that "rebuilt" meets "rebuild". */
    private static final int STEM = 5;
    /** A command fits in this much of a listing. */
    private static final int LISTING_HEAD = 300;

    private static final int MAX_LISTINGS = 5;

    private Terms() {}

    /** Those of the author's sentences and commands. */
    static Set<String> of(Body body, List<Statement> sentences) {
        Set<String> terms = new HashSet<>();
        sentences.forEach(sentence -> terms.addAll(of(sentence.words())));
        for (Block log : body.blocks().stream()
                .filter(block -> block.zone() == Zone.LOG)
                .limit(MAX_LISTINGS)
                .toList()) {
            terms.addAll(
                    of(NormalizedText.of(body.text(), log.start(), Math.min(log.end(), log.start() + LISTING_HEAD))));
        }
        return terms;
    }

    /** Those of the subject, and of the sentences that ask. */
    static Set<String> ofQuestion(Post opener, List<Statement> sentences) {
        String topic = Subject.parse(opener.subject()).topic();
        Set<String> terms = of(NormalizedText.of(topic, 0, topic.length()));
        sentences.stream().filter(Statement::question).forEach(question -> terms.addAll(of(question.words())));
        return terms;
    }

    /** Those of text in the form of {@link NormalizedText}. */
    static Set<String> of(String words) {
        Set<String> terms = new HashSet<>();
        BREAK.splitAsStream(words)
                .filter(word -> (word.length() >= MIN_LENGTH || isNumber(word))
                        && !word.startsWith("http")
                        && !PhraseGroup.COMMON.in(" " + word + " "))
                .forEach(word -> terms.add(
                        word.chars().allMatch(Character::isLetter)
                                ? word.substring(0, Math.min(word.length(), STEM))
                                : word));
        return terms;
    }

    private static boolean isNumber(String word) {
        return word.length() > 1 && Character.isDigit(word.charAt(0));
    }

    /** A name such as {@code log_num_mtt} counts double, as it does not come twice by chance. */
    static int shared(Set<String> one, Set<String> other) {
        return one.stream()
                .filter(other::contains)
                .mapToInt(term -> term.length() > STEM ? 2 : 1)
                .sum();
    }
}
