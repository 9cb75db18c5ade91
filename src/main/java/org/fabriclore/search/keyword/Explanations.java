package org.fabriclore.search.keyword;

import java.util.List;
import java.util.stream.Collectors;
import org.fabriclore.search.meaning.Shortlist;
import org.fabriclore.search.query.Keywords;
import org.jspecify.annotations.Nullable;

/** What a search says about itself, in the same words on the page, in the shell and in JSON. */
final class Explanations {
    private Explanations() {}

    static @Nullable String ofQuestion(Shortlist shortlist, int shown, int nearInMeaning) {
        if (shortlist.hits().isEmpty()) {
            return "Nothing in this archive fits the question.";
        } else if (shown == 0) {
            return null;
        } else if (!shortlist.usedMeaning()) {
            return "Ranked by words alone, because search by meaning is off or not ready. Threads need not have every word.";
        }
        return nearInMeaning == shown
                ? "These threads are near in meaning, and lack most of your words."
                : "Ranked by words and meaning. Threads need not have every word.";
    }

    static String ofFewerWords(int found, int all, List<String> absent) {
        return "No thread has all the words. These have at least " + found + " of the " + all + "."
                + (absent.isEmpty()
                        ? ""
                        : absent.stream().collect(Collectors.joining(", ", " Not in the archive: ", ".")));
    }

    /** Where the query was not read as its author may have meant it. */
    static @Nullable String ofSyntax(String text, Keywords keywords) {
        if (keywords.cut()) {
            return "Only the first " + Keywords.MOST_WORDS + " words were searched.";
        }
        return Keywords.signedWords(text).stream()
                .findFirst()
                .map(word -> "-" + word + " was searched for, as an option or a code. To leave it out, write -\"" + word
                        + "\".")
                .orElse(null);
    }
}
