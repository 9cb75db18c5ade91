package org.fabriclore.archive;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Mail;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** A Hypermail page: stock, or Open MPI's, as PHP source or as served. Its comments are the same in all of them. */
final class HypermailPage {

    private static final String START = "<!-- body=\"start\" -->";
    private static final String END = "<!-- body=\"end\" -->";
    private static final Pattern FIELD = Pattern.compile("<!-- (\\w{1,20})=\"(.{0,4000}?)\" -->");
    private static final Pattern ISO_TIME = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern ATTACHMENT = Pattern.compile("[\\w.+-]+/[\\w.+-]+ attachment:");

    /** An address or a shell prompt, and not a name from code, such as {@code MPI_File_write_at_all}. */
    private static final Pattern OBSCURED_AT =
            Pattern.compile("_at_(?!all\\b|exit\\b)(?:(?=\\[hidden]|[a-zA-Z\\d-]{1,63}\\.\\w)"
                    + "|(?<!_[a-zA-Z\\d]{1,32}_at_)(?=[a-zA-Z\\d-]{1,63}+(?![_(])))");

    private HypermailPage() {}

    static boolean recognises(String head) {
        return head.contains("<!-- received=\"") && head.contains("<!-- subject=\"");
    }

    static void read(FileEntry entry, Volume into) throws IOException {
        String html = entry.html();
        Element body = Jsoup.parse(Html.between(html, START, END)).body();
        Map<String, String> fields = new HashMap<>();
        FIELD.matcher(Html.before(html, START))
                .results()
                .forEach(field -> fields.putIfAbsent(
                        field.group(1), Headers.unfold(Parser.unescapeEntities(field.group(2), false))));
        String subject = EncodedWords.decode(fields.getOrDefault("subject", ""));
        // Where a reply has no In-Reply-To, Hypermail puts its subject there.
        String parent = fields.getOrDefault("inreplyto", "");
        parent = parent.contains(" ") || subject.contains(parent) ? "" : idOf(parent);

        body.select("address.headers, span#received").remove();
        List<Attachment> attachments = takeAttachments(body, entry.url());
        String text = Bodies.unescapeFromLines(Html.text(body, Html.Spacing.KEPT));
        Mail mail = Mails.of(
                idOf(fields.getOrDefault("id", "")),
                parent.isEmpty() ? List.of() : List.of(parent),
                subject,
                Authors.of(fields.getOrDefault("name", ""), fields.getOrDefault("email", "")),
                dateOf(fields),
                new Content(OBSCURED_AT.matcher(text).replaceAll("@"), attachments));
        into.add(new Copy(mail, Fidelity.PAGE, ListNames.ofSubject(subject), entry.url()));
    }

    private static String idOf(String field) {
        return MessageIds.own("<" + field.replace("_at_", "@") + ">");
    }

    private static @Nullable Instant dateOf(Map<String, String> fields) {
        return Stream.of("sent", "isosent", "isoreceived")
                .map(name -> Dates.parse(
                        ISO_TIME.matcher(fields.getOrDefault(name, "")).replaceFirst("$1-$2-$3 $4:$5:$6")))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static List<Attachment> takeAttachments(Element body, @Nullable String page) {
        List<Attachment> attachments = new ArrayList<>();
        for (Element item : body.select("li")) {
            Element link = ATTACHMENT.matcher(item.ownText()).lookingAt() ? item.selectFirst("a[href]") : null;
            if (link != null && attachments.size() < Limits.MIME_PARTS) {
                String name = Urls.decode(Layout.lastPartOf(link.attr("href")));
                if (!item.ownText().contains("-signature")) {
                    attachments.add(new Attachment(name, Urls.resolve(page, link.attr("href")), null));
                }
                item.remove();
            }
        }
        return attachments;
    }
}
