package org.fabriclore.extract.answers;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Text;
import org.fabriclore.text.Zone;

/**
 * A sentence of an author's own prose.
 *
 * @param words its text in the form of {@link NormalizedText}
 * @param leading whether it opens the mail or the reply to a quote, so that its "that" means somebody else's words
 */
record Statement(int start, int end, String words, boolean question, boolean leading) {

    /** Longer text is cut, which bounds the cost of every cue. */
    private static final int MAX_LENGTH = 500;
    /** What follows so many sentences is an essay or a log that reads like prose. */
    private static final int MAX_SENTENCES = 150;

    /** Room for a greeting, thanks and an apology before the point. */
    private static final int LEADING = 4;

    static List<Statement> in(Body body) {
        List<Statement> sentences = new ArrayList<>();
        Text text = Text.of(body);
        int opening = 0;
        for (Block block : body.blocks()) {
            if (block.zone() == Zone.PROSE) {
                split(text, block, sentences, opening);
            } else if (block.zone() == Zone.QUOTE) {
                opening = sentences.size();
            }
        }
        return sentences;
    }

    private static void split(Text text, Block block, List<Statement> sentences, int opening) {
        int end = block.start();
        for (int at = text.skipBlanks(end, block.end());
                at < block.end() && sentences.size() < MAX_SENTENCES;
                at = text.skipBlanks(end, block.end())) {
            int previous = end;
            end = text.sentenceEnd(at + 1, Math.min(block.end(), at + MAX_LENGTH));
            // Where line breaks are lost, quotes end up inside the prose.
            if (!text.hasQuoteMark(previous, end)) {
                String own = text.plain().substring(at, end).stripTrailing();
                String words = NormalizedText.of(own, 0, own.length());
                sentences.add(new Statement(
                        at,
                        at + own.length(),
                        words,
                        asks(own) || PhraseGroup.QUESTION.in(words),
                        sentences.size() < opening + LEADING));
            }
        }
    }

    /** Pipermail turns a no-break space after a full stop into a question mark. */
    private static boolean asks(String sentence) {
        return (sentence.endsWith("?") && !sentence.endsWith(".?") && !sentence.endsWith("!?"))
                || sentence.endsWith("?)");
    }

    static boolean any(List<Statement> sentences, PhraseGroup cue) {
        return sentences.stream().anyMatch(sentence -> sentence.has(cue));
    }

    boolean has(PhraseGroup cue) {
        return cue.in(words);
    }

    /** Whether it has a word that is no plain English: a parameter, a function or a number. */
    boolean namesSetting() {
        return words.chars().anyMatch(c -> c == '_' || c == '=' || Character.isDigit(c));
    }

    Excerpt in(int post) {
        return new Excerpt(post, start, end);
    }
}
