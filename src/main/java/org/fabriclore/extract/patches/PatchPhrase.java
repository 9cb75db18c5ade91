package org.fabriclore.extract.patches;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fabriclore.rules.RuleBook;
import org.jspecify.annotations.Nullable;

/** The rules of {@code patches.ini}. Each reads text as {@link #flat} gives it. */
enum PatchPhrase {
    VERB_OF_TAKING,
    APPLIED,
    NOT_APPLIED,
    TAKEN_BACK,
    WHOLE_SERIES,
    PART_OF_SERIES,
    EXCEPTION,
    NUMBERS,
    TREE,
    KERNEL,
    COMMIT,
    UPSTREAM_COMMIT,
    BUG_ID,
    MENDING_TITLE,
    COSMETIC_TITLE,
    ASIDE,
    CHANGE,
    CURE,
    NO_CURE,
    STILL_FAILS,
    BLAMED_COMMIT;

    /** No sentence or paragraph that matters is longer, and the limit bounds the work of every pattern. */
    private static final int LONGEST = 1200;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Pattern pattern = RuleBook.rule(
                    "patches", name().toLowerCase(Locale.ROOT).replace('_', ' '))
            .pattern();

    /** In lower case and on one line. */
    static String flat(String text) {
        StringBuilder flat = new StringBuilder();
        for (int at = 0; at < text.length() && flat.length() < LONGEST; at++) {
            char c = text.charAt(at);
            if (c > ' ' && c != '\u00a0') {
                flat.append(c == '’' ? '\'' : Character.toLowerCase(c));
            } else if (!flat.isEmpty() && flat.charAt(flat.length() - 1) != ' ') {
                flat.append(' ');
            }
        }
        return flat.toString().stripTrailing();
    }

    boolean in(String flat) {
        return pattern.matcher(flat).find();
    }

    /** For each match, the group that took part in it. */
    List<String> values(String flat) {
        List<String> values = new ArrayList<>();
        for (Matcher found = pattern.matcher(flat); found.find(); ) {
            IntStream.rangeClosed(1, found.groupCount())
                    .mapToObj(found::group)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(values::add);
        }
        return values;
    }

    @Nullable
    String value(String flat) {
        return values(flat).stream().findFirst().orElse(null);
    }
}
