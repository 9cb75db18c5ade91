package org.fabriclore.extract.patches;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.mail.Subject;
import org.jspecify.annotations.Nullable;

/**
 * What the brackets of a subject say about a patch.
 *
 * @param number its place in its series: 0 for the cover letter, and 1 where it stands alone
 * @param stable the stable kernel that it is meant for
 */
record PatchTag(
        String text,
        boolean namesPatch,
        int version,
        int number,
        @Nullable String stable) {

    private static final Pattern PATCH = Pattern.compile("(?i)patch|\\brfc\\b|\\bresend\\b|(?:^|[^:\\s]+ )\\d+/\\d+$");
    private static final Pattern VERSION = Pattern.compile("(?i)(?:\\b|patch)v(\\d{1,2})\\b(?!\\.\\d)");
    private static final Pattern NUMBER = Pattern.compile("\\b(?<!\\.)(\\d{1,3})/\\d{1,3}\\b(?!\\.)");
    private static final Pattern STABLE = Pattern.compile("(?<![\\d.])[2-9]\\.\\d{1,2}(?!\\d)");

    /** A build robot names a branch and the number of the guilty patch. */
    private static final Pattern BUILD_REPORT = Pattern.compile("\\S+:\\S+ \\d+/\\d+");

    static PatchTag of(String subject) {
        String text = Subject.parse(subject).tags().stream()
                .filter(tag ->
                        PATCH.matcher(tag).find() && !BUILD_REPORT.matcher(tag).matches())
                .collect(Collectors.joining(" "));
        return parse(text);
    }

    static PatchTag parse(String text) {
        Matcher stable = STABLE.matcher(text);
        return new PatchTag(
                text,
                !text.isEmpty(),
                number(VERSION, text),
                number(NUMBER, text),
                stable.find() ? stable.group() : null);
    }

    private static int number(Pattern pattern, String text) {
        Matcher found = pattern.matcher(text);
        return found.find() ? Integer.parseInt(found.group(1)) : 1;
    }
}
