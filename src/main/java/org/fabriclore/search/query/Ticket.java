package org.fabriclore.search.query;

import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.index.Analyzer;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/**
 * The sentences in a text that may also hold output.
 *
 * @param isWhole whether the text holds little else
 */
record Ticket(String sentences, boolean isWhole) {
    private static final int LOOKED_AT = 32_000;
    private static final int FEWEST_WORDS = 4;
    private static final Pattern BLANK_LINE = Pattern.compile("\\n\\s*\\n");
    private static final Pattern SPACE = Pattern.compile("\\s++");
    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final Pattern PERSONAL =
            Pattern.compile("(?i)(?<!\\S)(?:i|we|my|our|he|she|his|her)(?=[\\s'’])|\\w\\?(?!\\S)");

    /** Programs print sentences too, so those beside output count only where somebody speaks or asks in them. */
    static Ticket in(String text, List<Failure> errors) {
        Body body = Body.of(withoutErrors(text, errors));
        StringBuilder sentences = new StringBuilder();
        for (Block block : body.blocks()) {
            if (block.zone() == Zone.PROSE) {
                BLANK_LINE
                        .splitAsStream(body.textOf(block))
                        .filter(Ticket::readsAsSentences)
                        .forEach(
                                paragraph -> sentences.append(paragraph.strip()).append("\n\n"));
            }
        }
        boolean isWhole = errors.isEmpty() && sentences.length() * 3L >= text.length() * 2L;
        return new Ticket(
                isWhole || isPersonal(sentences) ? sentences.toString().strip() : "", isWhole);
    }

    static boolean isPersonal(CharSequence text) {
        return PERSONAL.matcher(text).find();
    }

    private static String withoutErrors(String text, List<Failure> errors) {
        char[] kept = text.substring(0, Math.min(text.length(), LOOKED_AT)).toCharArray();
        for (Failure error : errors) {
            for (int at = error.start(); at < Math.min(error.end(), kept.length); at++) {
                kept[at] = '\n';
            }
        }
        return new String(kept).replace("\r\n", "\n");
    }

    /** Many small words, and few numbers. */
    private static boolean readsAsSentences(String paragraph) {
        List<String> words = SPACE.splitAsStream(paragraph.strip()).toList();
        long small = Analyzer.terms(paragraph).stream()
                .filter(AskedWords::saysNothing)
                .count();
        long numbers = words.stream().filter(word -> DIGIT.matcher(word).find()).count();
        return words.size() >= FEWEST_WORDS && small * 4 >= words.size() && numbers * 4 <= words.size();
    }
}
