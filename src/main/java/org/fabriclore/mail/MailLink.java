package org.fabriclore.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A way to point at a mail, reduced to what survives a move of its archive: the same page on an old and a new host
 * gives equal links.
 */
public record MailLink(String key) {

    private static final String BY_ID = "id:";
    private static final Pattern WEB = Pattern.compile("(?i)https?://(?:www\\.)?([^#]+)(?:#.*)?");
    private static final Pattern PIPERMAIL = Pattern.compile("/pipermail/([^/]+)/([^/]+/\\d+)\\.html");
    private static final Pattern OPEN_MPI = Pattern.compile("/community/lists/([^/]+)/\\d{4}/\\d\\d/0*(\\d+)\\.php");
    private static final Pattern NUMBERED_PAGE = Pattern.compile("/(?:msg)?\\d+\\.(?:html|php)$");
    /** Sites that put the Message-ID into the address, this product among them. */
    private static final Pattern ID_IN_PATH = Pattern.compile(
            "(?:^(?:lore|lkml|patchwork)\\.kernel\\.org|^patch\\.msgid\\.link|^msgid\\.link|^mid\\.[^/]+|/m(?=/)|/message-id(?=/))"
                    + "(?:/[^/@%]+){0,4}/([^/?]+(?:@|%40)[^/?]+)");

    private static final Pattern ID_IN_QUERY =
            Pattern.compile("(?:^marc\\.info/\\?i=|[?&]l=mid&q=)([^&]+(?:@|%40)[^&]+)");

    private static final Pattern URL = Pattern.compile("https?://[^\\s<>\"]{1,600}(?<![.,;:)\\]'])");

    /** Pipermail obscures ids in a body as it does addresses. Unlike most addresses, ids hold several digits. */
    private static final Pattern MESSAGE_ID =
            Pattern.compile("<((?=(?:[^\\s<>@\\d]{0,40}+\\d){3})[^\\s<>@]{1,200}+)(?:@| at )([^\\s<>@]{1,200}+)>");

    /** The mails that a text points at, by an address or a Message-ID. */
    public static List<MailLink> allIn(String text) {
        List<MailLink> links = new ArrayList<>();
        Matcher url = URL.matcher(text);
        for (int at = text.indexOf("http"); at >= 0; at = text.indexOf("http", at + 1)) {
            if (url.region(at, text.length()).lookingAt()) {
                ofUrl(url.group()).ifPresent(links::add);
            }
        }
        Matcher id = MESSAGE_ID.matcher(text);
        for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
            if (id.region(at, text.length()).lookingAt()) {
                links.add(toMessageId(id.group(1) + "@" + id.group(2)));
            }
        }
        return links;
    }

    /** Every way to point at the mail that has this Message-ID and these pages. */
    public static List<MailLink> namesOf(String messageId, List<String> urls) {
        return Stream.concat(Stream.of(toMessageId(messageId)), urls.stream().flatMap(url -> ofUrl(url).stream()))
                .distinct()
                .toList();
    }

    public static MailLink toMessageId(String messageId) {
        return new MailLink(BY_ID + messageId);
    }

    /** Empty where the address is not of a kind that names one mail. */
    public static Optional<MailLink> ofUrl(String url) {
        Matcher web = WEB.matcher(url);
        if (!web.matches()) {
            return Optional.empty();
        }
        String address = web.group(1).replace("//", "/");
        Matcher found = ID_IN_PATH.matcher(address);
        if (found.find() || found.usePattern(ID_IN_QUERY).find(0)) {
            return Optional.of(toMessageId(decode(found.group(1))));
        }
        if (found.usePattern(PIPERMAIL).find(0)) {
            // openib-general was renamed when it moved to the OpenFabrics host.
            String list = found.group(1).toLowerCase(Locale.ROOT).replaceFirst("^(openib|ofa)-general$", "general");
            return Optional.of(new MailLink("pipermail:" + list + "/" + found.group(2)));
        }
        if (found.usePattern(OPEN_MPI).find(0)) {
            return Optional.of(new MailLink("open-mpi:" + found.group(1) + "/" + found.group(2)));
        }
        return NUMBERED_PAGE.matcher(address).find()
                ? Optional.of(new MailLink("page:" + decode(address)))
                : Optional.empty();
    }

    public Optional<String> messageId() {
        return key.startsWith(BY_ID) ? Optional.of(key.substring(BY_ID.length())) : Optional.empty();
    }

    private static String decode(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        // Message-IDs hold plus signs and stray percent signs, which mean themselves.
        return URLDecoder.decode(text.replaceAll("%(?![0-9a-fA-F]{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
