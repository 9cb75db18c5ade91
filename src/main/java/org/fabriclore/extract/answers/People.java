package org.fabriclore.extract.answers;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.mail.Author;

/** Tells people apart, although they change address and spelling, and some lists send all mail as their own. */
final class People {

    private static final Pattern NON_LETTERS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final int MAX_NAME_LENGTH = 100;

    private People() {}

    static boolean same(Author one, Author other) {
        if (one.equals(other)) {
            return !one.equals(Author.UNKNOWN);
        }
        List<String> name = name(one);
        List<String> otherName = name(other);
        if (!name.isEmpty() && Set.copyOf(name).equals(Set.copyOf(otherName))) {
            return true;
        }
        if (one.address().isEmpty() || !one.address().equalsIgnoreCase(other.address()) || relayed(one)) {
            return false;
        }
        // Two unrelated full names at one address: it is the list's, or all that the archive kept of two addresses.
        return name.size() < 2 || otherName.size() < 2 || !Collections.disjoint(name, otherName);
    }

    /** Whether text in the form of {@link NormalizedText} calls the author by name. */
    static boolean named(Author author, String words) {
        return name(author).stream().anyMatch(word -> word.length() > 2 && words.contains(" " + word + " "));
    }

    /** Such as syzbot. It reports and tests, and never finds a fix. */
    static boolean isRobot(Author author) {
        return name(author).stream().anyMatch(word -> word.equals("robot") || word.equals("bot"))
                || author.name().endsWith("zbot");
    }

    private static boolean relayed(Author author) {
        return author.name().contains(" via ");
    }

    /** Its words, without initials. */
    private static List<String> name(Author author) {
        String name = author.name();
        int end = Math.min(relayed(author) ? name.indexOf(" via ") : name.length(), MAX_NAME_LENGTH);
        return Arrays.stream(NON_LETTERS.split(name.substring(0, end).toLowerCase(Locale.ROOT)))
                .filter(word -> word.length() > 1)
                .toList();
    }
}
