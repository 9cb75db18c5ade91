package org.fabriclore.archive;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.corpus.Origin;
import org.fabriclore.mail.Subject;
import org.jspecify.annotations.Nullable;

/** The list that a mail names, and the page that the list's archive has for it. */
final class ListNames {

    private static final Pattern LIST_ID =
            Pattern.compile("(?:^|<)(?:mailto:)?([\\w+-]{1,60})[.@]([\\w.-]{1,100})(?:>|$)");
    private static final Pattern TAG =
            Pattern.compile("(?i)[a-z][\\w.+-]{1,40}(?: (?:users?|devel|dev|announce|discuss))?");
    private static final Pattern NO_LIST = Pattern.compile(
            "(?i)(?:patch|rfc|resend|v\\d|bug|ext(?:ernal)?\\b|spam|ot$|fwd?$|re$"
                    + "|announce|ann$|solved|resolved|question|help$|urgent|pull|regression|syzbot|fyi|newbie|off-?topic).*");
    private static final Set<String> COMMON_NAMES =
            Set.of("users", "user", "devel", "dev", "general", "discuss", "announce");
    private static final Set<String> LORE_HOSTS = Set.of("vger.kernel.org", "lists.linux.dev");

    private ListNames() {}

    static @Nullable String of(Headers headers, String subject) {
        MatchResult id = listId(headers);
        if (id == null) {
            return ofSubject(subject);
        }
        String name = id.group(1);
        String[] host = id.group(2).split("\\.", -1);
        // Every project has a "users".
        return COMMON_NAMES.contains(name) && host.length > 1 ? host[host.length - 2] + "-" + name : name;
    }

    static @Nullable String ofSubject(String subject) {
        return Subject.parse(subject).tags().stream()
                .filter(tag ->
                        TAG.matcher(tag).matches() && !NO_LIST.matcher(tag).matches())
                .findFirst()
                .map(tag -> tag.toLowerCase(Locale.ROOT).replace(' ', '-'))
                .orElse(null);
    }

    /** A name that a file gives, as it is where {@code --list} would take it, and else made fit. */
    static String valid(String name) {
        try {
            return new Origin(Normalizer.normalize(name, Normalizer.Form.NFC), true, null).list();
        } catch (IllegalArgumentException unfit) {
            return Origin.ofFolder(name, null).list();
        }
    }

    static @Nullable String pageOf(Headers headers, String id) {
        MatchResult list = listId(headers);

        if (list != null && LORE_HOSTS.contains(list.group(2)) && !id.isEmpty()) {
            String inbox = list.group(1).equals("linux-kernel") ? "lkml" : list.group(1);
            return "https://lore.kernel.org/" + inbox + "/" + Urls.segment(id) + "/";
        }
        return Urls.resolve(
                null,
                headers.get("archived-at").replace("<", "").replace(">", "").replace(" ", ""));
    }

    private static @Nullable MatchResult listId(Headers headers) {
        for (String field : List.of("list-id", "x-mailing-list", "list-post")) {
            Matcher id = LIST_ID.matcher(headers.get(field).toLowerCase(Locale.ROOT));
            if (id.find()) {
                return id;
            }
        }
        return null;
    }
}
