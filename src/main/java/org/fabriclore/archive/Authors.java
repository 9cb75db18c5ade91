package org.fabriclore.archive;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.mail.Author;
import org.jspecify.annotations.Nullable;

/** Senders, with the addresses that archives obscure restored as far as they can be. */
final class Authors {

    private static final int LONGEST = 400;

    /** Pipermail's word for {@code @} follows the list's language. */
    private static final Pattern OBSCURED = Pattern.compile(
            "([^\\s@]+?)(?: (?:at|AT|en|a|op|w|na|em|la|a bildua|на|στο|tại|＠) |_at_|\\(a\\)|[在於]|در|  )([^\\s@]+)");

    private static final Pattern NAME_FIRST =
            Pattern.compile("(.*?)(?:<|\\[mailto:)([^<>]*?)(?:[>\\]]|$)\\s*(?:\\((.*)\\)|,.*)?");
    private static final Pattern NAME_LAST = Pattern.compile("(.+?)\\s+\\((.*)\\)");
    private static final Pattern NO_BRACKETS = Pattern.compile("(?:(.*)\\s)?(\\S+(?:@| at )\\S+)");
    private static final Pattern ADDRESS_IN_NAME =
            Pattern.compile(" <[^<>]*>|(?:@|_at_)\\S+| at \\S+\\.\\w+|\\.domain\\.name\\.hidden");
    private static final Pattern QUOTED_PAIR = Pattern.compile("\\\\(.)");

    /** To pass DMARC, a list or a relay sends under its own address, and puts its name after the author's. */
    private static final Pattern VIA_RELAY = Pattern.compile("(.+) via (\\S.*)");

    private Authors() {}

    static Author of(Headers headers, @Nullable String charset) {
        Author from = parse(headers.get("from", charset));
        Matcher via = VIA_RELAY.matcher(from.name());
        if (!via.matches()) {
            return from;
        }
        String mailbox = via.group(2) + "@";
        boolean fromList = from.address().regionMatches(true, 0, mailbox, 0, mailbox.length());
        // A derived id has the name of any other relay in it, and must stay as it is.
        if (!fromList && !headers.has("message-id")) {
            return from;
        }
        String address = parse(headers.get("reply-to")).address();
        return of(via.group(1), address.equalsIgnoreCase(from.address()) ? "" : address);
    }

    /** "Ann via users" is Ann, and the address beside that name is not hers. */
    static Author withoutRelay(Author author) {
        Matcher via = VIA_RELAY.matcher(author.name());
        return via.matches() ? of(via.group(1), "") : author;
    }

    /** Reads the value of a From field. */
    static Author parse(String field) {
        String from = cut(field);
        if (from.startsWith("=?") && from.endsWith("?=")) {
            // The address was encoded along with the name.
            from = EncodedWords.decode(from);
        }
        Matcher parts = NAME_FIRST.matcher(from);
        if (parts.matches()) {
            return of(
                    parts.group(1).isBlank() && parts.group(3) != null ? parts.group(3) : parts.group(1),
                    parts.group(2));
        }
        if (parts.usePattern(NAME_LAST).matches()) {
            return of(parts.group(2), parts.group(1));
        }
        if (parts.usePattern(NO_BRACKETS).matches()) {
            return of(Objects.requireNonNullElse(parts.group(1), ""), parts.group(2));
        }
        return of(from, "");
    }

    /** Where there is no name, the part of the address before the {@code @} stands for it. */
    static Author of(String rawName, String rawAddress) {
        String address = cut(rawAddress).strip();
        Matcher obscured = OBSCURED.matcher(address);
        if (!address.contains("@") && obscured.matches()) {
            address = obscured.group(1) + "@" + obscured.group(2);
        }
        String name = unquote(Headers.unfold(
                EncodedWords.decode(QUOTED_PAIR.matcher(cut(rawName)).replaceAll("$1"))));
        name = name.isEmpty() || name.equals(rawAddress.strip()) ? address : name;
        return new Author(ADDRESS_IN_NAME.matcher(name).replaceAll("").strip(), address.replace("[hidden]", ""));
    }

    private static String unquote(String name) {
        String bare = name;
        while (bare.length() > 1 && "\"'".indexOf(bare.charAt(0)) >= 0 && bare.endsWith(bare.substring(0, 1))) {
            bare = bare.substring(1, bare.length() - 1).strip();
        }
        return bare;
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST));
    }
}
