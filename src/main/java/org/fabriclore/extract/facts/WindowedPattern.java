package org.fabriclore.extract.facts;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression that is compiled at first use and sees only a short window of the text, so that its cost does
 * not grow with the text. It ignores case, and {@code ~} in it stands for blanks and line breaks.
 */
final class WindowedPattern {

    private static final int AHEAD = 300;
    private static final int BEHIND = 60;

    private final String source;
    private volatile @Nullable Pattern compiled;

    WindowedPattern(String source) {
        this.source = source;
    }

    /** A cue for {@link #endsAt}. */
    static WindowedPattern behind(String source) {
        return new WindowedPattern("(?:" + source + ")\\z");
    }

    Pattern pattern() {
        Pattern pattern = compiled;
        if (pattern == null) {
            pattern = Pattern.compile(source.replace("~", "\\s{0,60}+"), Pattern.CASE_INSENSITIVE);
            compiled = pattern;
        }
        return pattern;
    }

    @Nullable
    Matcher at(String text, int start) {
        Matcher matcher = window(text, start, start + AHEAD);
        return matcher.lookingAt() ? matcher : null;
    }

    boolean startsAt(String text, int start) {
        return at(text, start) != null;
    }

    boolean endsAt(String text, int end) {
        return window(text, end - BEHIND, end).find();
    }

    /** Whether it occurs shortly before or after the span, not counting the span itself. */
    boolean near(String text, int start, int end) {
        return window(text, start - BEHIND, start).find()
                || window(text, end, end + BEHIND).find();
    }

    boolean matches(String whole) {
        return pattern().matcher(whole).matches();
    }

    Matcher window(String text, int from, int to) {
        return pattern()
                .matcher(text)
                .useTransparentBounds(true)
                .region(Math.max(0, from), Math.min(text.length(), to));
    }
}
