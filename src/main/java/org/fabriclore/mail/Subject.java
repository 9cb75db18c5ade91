package org.fabriclore.mail;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A subject line taken apart.
 *
 * @param tags what stood in square brackets before the topic, such as {@code OMPI users} or {@code PATCH v2 1/3}
 * @param reply whether a {@code Re:} stood before the topic
 */
public record Subject(List<String> tags, boolean reply, String topic) {

    private static final Pattern PREFIX = Pattern.compile(
            "\\s*+(?:\\[([^\\[\\]]{1,80})]|(re|aw|sv|antw|odp|答复|回复)(?:\\[\\d+])? ?[:：]|fwd?:)",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern LIST_TAG = Pattern.compile("(?i)(?!patch).*[- ](users?|devel|dev|discuss|general)");

    public static Subject parse(String subject) {
        List<String> tags = new ArrayList<>();
        boolean reply = false;
        int at = 0;
        Matcher prefix = PREFIX.matcher(subject);
        while (prefix.region(at, subject.length()).lookingAt()) {
            if (prefix.group(1) != null) {
                tags.add(prefix.group(1).strip());
            }
            reply |= prefix.group(2) != null;
            at = prefix.end();
        }
        return new Subject(List.copyOf(tags), reply, subject.substring(at).strip());
    }

    /** The subject for a heading: without reply prefixes and the tags of these or other lists. */
    public String title(List<String> lists) {
        StringBuilder title = new StringBuilder();
        for (String tag : tags) {
            if (!LIST_TAG.matcher(tag).matches() && lists.stream().noneMatch(tag::equalsIgnoreCase)) {
                title.append('[').append(tag).append("] ");
            }
        }
        return title.isEmpty() && topic.isEmpty() ? "(no subject)" : (title + topic).strip();
    }

    /** Equal for subjects that differ only in prefixes, case, spacing or punctuation. */
    public String key() {
        StringBuilder key = new StringBuilder(topic.length());
        topic.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .forEach(key::appendCodePoint);
        return key.toString();
    }
}
