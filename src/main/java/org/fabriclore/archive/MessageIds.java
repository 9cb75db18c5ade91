package org.fabriclore.archive;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.mail.Digests;

/** Message-IDs out of the fields that hold them, along with comments, prose and addresses. */
final class MessageIds {

    private static final int LONGEST = 500;
    private static final int MOST_ANCESTORS = 500;
    private static final Pattern BRACKETED = Pattern.compile("<([^<>]*+)>");
    private static final Pattern COMMENT = Pattern.compile("(?<!\\S)\\([^()]*+\\)");
    private static final Pattern WORD = Pattern.compile("<([^<>]*+)>|[^\\s<>,;()]++");
    private static final Pattern BARE = Pattern.compile("[^\\s<>()]++");
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    /** As in {@code Message from Ann <ann@example.org> of "Mon, 2 Mar" <1@example.org>}. */
    private static final Pattern BEFORE_ADDRESS = Pattern.compile("(?i)\\b(?:from|by)\\s[^\\d<>]{0,80}$");

    private static final Pattern AFTER_ADDRESS = Pattern.compile("'s |\\s*(?:of|wrote|writes)\\b");

    private MessageIds() {}

    /** The id in a Message-ID field; empty where it has none. */
    static String own(String field) {
        String text = plain(field);
        Matcher id = BRACKETED.matcher(text);
        if (id.find()) {
            return clean(id.group(1));
        }
        Matcher bare = BARE.matcher(text.replace(" at ", "@"));
        return bare.find() ? clean(bare.group()) : "";
    }

    /** Oldest first. In-Reply-To names the parent, even where References ends otherwise. */
    static List<String> ancestors(String references, String inReplyTo) {
        Set<String> ids = new LinkedHashSet<>(all(references));
        List<String> parents = all(inReplyTo);
        ids.addAll(parents);
        if (!parents.isEmpty()) {
            ids.remove(parents.get(0));
            ids.add(parents.get(0));
        }
        List<String> ancestors = new ArrayList<>(ids);
        if (ancestors.size() > MOST_ANCESTORS) {
            ancestors.subList(1, ancestors.size() - MOST_ANCESTORS + 1).clear();
        }
        return ancestors;
    }

    private static List<String> all(String field) {
        String text = plain(field);
        List<MatchResult> words = WORD.matcher(text).results().toList();
        // An address in prose would tie together all replies to one person.
        boolean prose = words.stream()
                .anyMatch(word -> word.group(1) == null && !word.group().contains("@"));
        List<String> ids = new ArrayList<>();
        int end = 0;
        for (MatchResult word : words) {
            if (word.group(1) != null) {
                ids.add(prose && isAddress(text, end, word) ? "" : clean(word.group(1)));
                end = word.end();
            } else if (!prose && !word.group().endsWith("@")) {
                ids.add(clean(word.group()));
            }
        }
        ids.removeIf(String::isEmpty);
        return ids;
    }

    /** Without comments. Some mailers encode a long field, and some ids only look encoded. */
    private static String plain(String field) {
        String text = field.startsWith("=?") ? Headers.unfold(EncodedWords.decode(field)) : field;
        return text.indexOf('(') < 0 ? text : COMMENT.matcher(text).replaceAll(" ");
    }

    private static boolean isAddress(String field, int previousEnd, MatchResult id) {
        return id.start() - previousEnd > 3
                && (BEFORE_ADDRESS
                                .matcher(field)
                                .region(previousEnd, id.start())
                                .find()
                        || AFTER_ADDRESS
                                .matcher(field)
                                .region(id.end(), field.length())
                                .lookingAt());
    }

    private static String clean(String raw) {
        String id = raw.indexOf(' ') < 0
                ? raw
                : BLANKS.matcher(raw.replace(" at ", "@")).replaceAll("");

        if (id.equals("@") || id.equalsIgnoreCase("null") || id.equalsIgnoreCase("(null)")) {
            return "";
        }
        return id.length() > LONGEST ? id.substring(0, LONGEST - 24) + Digests.hex(id, 24) : id;
    }
}
