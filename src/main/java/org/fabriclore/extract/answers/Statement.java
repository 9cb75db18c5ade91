package org.fabriclore.extract.answers;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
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
    /** A mailer wraps at a greater width, so the author ended a shorter line on purpose. */
    private static final int SHORT_LINE = 32;
    /** Room for a greeting, thanks and an apology before the point. */
    private static final int LEADING = 4;
    /** "Ah!" and "1." belong to what follows them. */
    private static final int INTERJECTION = 4;

    static List<Statement> in(Body body) {
        List<Statement> sentences = new ArrayList<>();
        int opening = 0;
        for (Block block : body.blocks()) {
            if (block.zone() == Zone.PROSE) {
                split(body.text(), block, sentences, opening);
            } else if (block.zone() == Zone.QUOTE) {
                opening = sentences.size();
            }
        }
        return sentences;
    }

    private static void split(String text, Block block, List<Statement> sentences, int opening) {
        for (int at = block.start(); at < block.end() && sentences.size() < MAX_SENTENCES; at++) {
            if (!Character.isWhitespace(text.charAt(at))) {
                int end = end(text, at, Math.min(block.end(), at + MAX_LENGTH));
                String own = text.substring(at, end).stripTrailing();
                // Where line breaks are lost, quote marks end up inside the prose.
                if (!own.startsWith(">") && own.indexOf(" > ") == own.lastIndexOf(" > ")) {
                    String words = NormalizedText.of(text, at, end);
                    sentences.add(new Statement(
                            at,
                            at + own.length(),
                            words,
                            asks(own) || PhraseGroup.QUESTION.in(words),
                            sentences.size() < opening + LEADING));
                }
                at = end - 1;
            }
        }
    }

    /** Pipermail turns a no-break space after a full stop into a question mark. */
    private static boolean asks(String sentence) {
        return (sentence.endsWith("?") && !sentence.endsWith(".?") && !sentence.endsWith("!?"))
                || sentence.endsWith("?)");
    }

    private static int end(String text, int start, int limit) {
        boolean firstLine = start == 0 || text.charAt(start - 1) == '\n';
        for (int at = start + 1; at < limit; at++) {
            char c = text.charAt(at);
            if (Character.isWhitespace(c)
                    && ((at - start > INTERJECTION && endsSentence(text, at)) || endsParagraph(text, at, limit))) {
                return at;
            }
            if (c == '\n') {
                if (firstLine
                        && at - start < SHORT_LINE
                        && at + 1 < limit
                        && Character.isUpperCase(text.charAt(at + 1))) {
                    return at;
                }
                firstLine = false;
            }
        }
        return limit;
    }

    private static boolean endsSentence(String text, int space) {
        int last = space > 1 && ")\"".indexOf(text.charAt(space - 1)) >= 0 ? space - 2 : space - 1;
        return ".!?".indexOf(text.charAt(last)) >= 0
                && !text.startsWith("e.g.", space - 4)
                && !text.startsWith("i.e.", space - 4);
    }

    private static boolean endsParagraph(String text, int space, int limit) {
        if (text.charAt(space) != '\n') {
            return false;
        }
        int next = space + 1;
        while (next < limit && text.charAt(next) != '\n' && Character.isWhitespace(text.charAt(next))) {
            next++;
        }
        return next == limit || text.charAt(next) == '\n';
    }

    static boolean any(List<Statement> sentences, PhraseGroup cue) {
        return sentences.stream().anyMatch(sentence -> sentence.has(cue));
    }

    boolean has(PhraseGroup cue) {
        return cue.in(words);
    }

    Excerpt in(int post) {
        return new Excerpt(post, start, end);
    }
}
