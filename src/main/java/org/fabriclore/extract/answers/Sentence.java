package org.fabriclore.extract.answers;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/**
 * A sentence of an author's own prose.
 *
 * @param words its text in lower case, on one line
 */
record Sentence(int start, int end, String words) {

    private static final int MAX_LENGTH = 500;

    static List<Sentence> in(Body body) {
        List<Sentence> sentences = new ArrayList<>();
        String text = body.text();
        for (Block block : body.blocks()) {
            for (int at = block.start(); block.zone() == Zone.PROSE && at < block.end(); at++) {
                if (!Character.isWhitespace(text.charAt(at))) {
                    int end = end(text, at, Math.min(block.end(), at + MAX_LENGTH));
                    String own = text.substring(at, end).stripTrailing();
                    sentences.add(new Sentence(
                            at, at + own.length(), own.toLowerCase(Locale.ROOT).replaceAll("\\s+", " ")));
                    at = end - 1;
                }
            }
        }
        return sentences;
    }

    private static int end(String text, int start, int limit) {
        for (int at = start + 1; at < limit; at++) {
            if (Character.isWhitespace(text.charAt(at))
                    && (".!?".indexOf(text.charAt(at - 1)) >= 0 || text.startsWith("\n\n", at))) {
                return at;
            }
        }
        return limit;
    }

    Excerpt in(int post) {
        return new Excerpt(post, start, end);
    }
}
