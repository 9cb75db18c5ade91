package org.fabriclore.search.thread;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fabriclore.catalog.Threads;
import org.fabriclore.mail.MailLink;
import org.fabriclore.search.query.Request;

/** Finds the mail that somebody means by a Message-ID, a short id, a permalink or an original archive's address. */
public record Locator(Threads threads) {
    private static final Pattern SHORT = Pattern.compile("(?:https?://\\S+/s/)?([0-9a-f]{12})(?:[?#]\\S*)?");

    /** A web address as it is copied from a trailer or a sentence, or typed without its scheme. */
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)(?:[a-z-]{4,12}: ++|\\[\\d] ++)?[(<\\[\"']*+(?:https?://)?([\\w.:-]++/\\S*?)[)>\\]\"'.,;]*+");

    /** Hidden mail is found too. */
    public Optional<Threads.Location> find(String typed) throws IOException {
        String text = typed.strip();
        if (text.isEmpty() || text.length() > Request.LONGEST_QUERY) {
            return Optional.empty();
        }
        String bare = text.replaceFirst("(?i)^(?:message-id|id):\\s*", "").replaceFirst("^<(.*)>$", "$1");
        List<MailLink> meanings = new ArrayList<>(Stream.of(text, bare, bare.replace(" at ", "@"))
                .distinct()
                .map(MailLink::toMessageId)
                .toList());
        Matcher address = ADDRESS.matcher(text);
        if (address.matches()) {
            MailLink.ofUrl("https://" + address.group(1)).ifPresent(meanings::add);
        }
        MailLink.ofUrl(bare).ifPresent(meanings::add);
        for (MailLink link : meanings) {
            Optional<Threads.Location> found = threads.byLink(link);
            if (found.isPresent()) {
                return found;
            }
        }
        Matcher shortId = SHORT.matcher(bare);
        return shortId.matches() ? threads.byShortId(shortId.group(1)) : Optional.empty();
    }
}
