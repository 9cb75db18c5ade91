package org.fabriclore.extract.answers;

import java.util.List;
import java.util.regex.Matcher;

/** Tells what a sentence asserts from what it only asks, hopes, denies or says of another machine. */
final class Claims {

    private static final List<String> CLAUSE_BREAKS = List.of(" , ", " and ", " but ");

    private Claims() {}

    /** Whether the sentence holds such good news as a plain statement about the case at hand. */
    static boolean affirms(Statement sentence, PhraseGroup cue) {
        String words = sentence.words();
        Matcher found = cue.matcher(words);
        while (!sentence.question() && found.find()) {
            String before = words.substring(0, found.start() + 1);
            String after = words.substring(found.end());
            if (!PhraseGroup.HEDGE.in(lastClause(before))
                    && !PhraseGroup.CONDITION.in(before)
                    && !PhraseGroup.RELAPSE.in(before)
                    && !PhraseGroup.ELSEWHERE.in(words)
                    && !takesBack(after)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the sentence holds such bad news, other than as a question or a supposition. */
    static boolean states(Statement sentence, PhraseGroup cue) {
        return !sentence.question() && sentence.has(cue) && !sentence.words().contains(" if ");
    }

    /** Whether these words, coming after good news, undo it. */
    static boolean takesBack(String words) {
        return PhraseGroup.RELAPSE.in(words)
                || (PhraseGroup.CONTRAST.in(words) && (PhraseGroup.FAILS.in(words) || PhraseGroup.SETBACK.in(words)));
    }

    private static String lastClause(String words) {
        int start = 0;
        for (String mark : CLAUSE_BREAKS) {
            int at = words.lastIndexOf(mark);
            start = at < 0 ? start : Math.max(start, at + mark.length() - 1);
        }
        return words.substring(start);
    }
}
