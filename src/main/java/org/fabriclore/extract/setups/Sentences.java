package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.text.Line;
import org.fabriclore.text.Text;
import org.jspecify.annotations.Nullable;

/** Picks the sentences that hold facts. It looks only a bounded way around each fact, so a long log costs nothing. */
final class Sentences {

    private static final int REACH = 400;
    private static final int LONGEST_LIST = 16;

    private final Text text;

    Sentences(Text text) {
        this.text = text;
    }

    /** The sentences that hold the facts, which are in text order. */
    List<Clause> holding(List<Fact> facts) {
        List<Clause> sentences = new ArrayList<>();
        int end = 0;
        int next = 0;
        while (next < facts.size()) {
            int first = next;
            int start = startOf(facts.get(first).start(), end);
            end = endOf(facts.get(first).end());
            for (; next < facts.size() && facts.get(next).start() < end; next++) {
                // A name can be wrapped at what looks like the end of a line of output.
                if (facts.get(next).end() > end && end - start < 2 * REACH) {
                    end = endOf(facts.get(next).end());
                }
            }
            sentences.add(Clause.of(text, start, end, facts.subList(first, next)));
        }
        return sentences;
    }

    /** The sentence after an offset at which one ended. Its facts are not marked. */
    Clause after(int end) {
        int start = text.skipBlanks(end, end + REACH);
        return Clause.of(text, start, endOf(Math.min(text.written().length(), start + 1)), List.of());
    }

    boolean paragraphEndsAt(int end) {
        return text.written()
                        .substring(end, text.skipBlanks(end, end + REACH))
                        .chars()
                        .filter(c -> c == '\n')
                        .count()
                > 1;
    }

    /** The sentence, ending in a colon, that introduces the list in which this one stands. Its facts are not marked. */
    @Nullable
    Clause introOf(Clause item) {
        int index = text.indexAt(item.start());
        if (text.get(index).start() + REACH < item.start()) {
            return null;
        }
        boolean listed = text.opensItem(index);
        int blanks = 0;
        for (int above = index - 1; above >= Math.max(0, index - LONGEST_LIST) && blanks < 2; above--) {
            Line line = text.get(above);
            blanks = line.isBlank() ? blanks + 1 : 0;
            if (line.text().endsWith(":")) {
                return Clause.of(text, startOf(line.end() - 1, 0), line.end(), List.of());
            }
            if (blanks == 0 && !(listed && text.opensItem(above))) {
                break;
            }
        }
        return null;
    }

    private int startOf(int offset, int floor) {
        return text.sentenceStart(offset, Math.max(floor, offset - REACH));
    }

    private int endOf(int offset) {
        return text.sentenceEnd(offset, offset + REACH);
    }
}
