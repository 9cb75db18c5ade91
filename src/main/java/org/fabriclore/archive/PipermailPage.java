package org.fabriclore.archive;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.mail.Mail;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** The page of one mail in a Mailman 2 archive. */
final class PipermailPage {

    private static final String START = "<!--beginarticle-->";
    private static final String END = "<!--endarticle-->";
    private static final Pattern MAILTO = Pattern.compile("(?is)[?&]Subject=(Re(?:%3A|:))?.*?&In-Reply-To=([^&]*)");

    private PipermailPage() {}

    static boolean recognises(String head) {
        return head.contains(START);
    }

    static void read(FileEntry entry, Volume into) throws IOException {
        String html = entry.html();
        String body = Bodies.unescapeFromLines(Html.text(Html.between(html, START, END), Html.Spacing.COLLAPSED));
        Document top = Jsoup.parse(html.substring(0, html.indexOf(START)));
        // A site's own banner may come before the mail's heading.
        Element heading = top.select("h1").last();
        String subject = heading == null ? Html.first(top, "title") : Html.first(heading, "h1");

        // Since Mailman 2.1.10 the link makes a reply to this mail. Before, it repeated the mail's own In-Reply-To.
        Matcher mailto =
                MAILTO.matcher(top.select("link[rel=made], a[href^=mailto:]").attr("href"));
        String id = mailto.find() ? MessageIds.own(Headers.unfold(Urls.decode(mailto.group(2)))) : "";
        boolean own = !id.isEmpty() && mailto.group(1) != null;

        Mail mail = Mails.of(
                own ? id : "",
                own || id.isEmpty() ? List.of() : List.of(id),
                subject,
                Authors.of(Html.first(top, "h1 ~ b"), Html.first(top, "h1 ~ a")),
                Dates.parse(Html.first(top, "h1 ~ i")),
                AttachmentStubs.cut(StrayMime.decode(body), entry.url()));
        into.addPage(
                new PageListing(
                        entry.name(),
                        entry.url(),
                        own ? id : "",
                        subject,
                        mail.author().name(),
                        mail.date(),
                        null),
                mail);
    }
}
