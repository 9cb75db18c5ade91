package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Copy.Position;
import org.fabriclore.mail.Mail;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** A MHonArc page: stock, with the headers in comments, or mail-archive.com's, with them in its own markup. */
final class MhonarcPage {

    private static final String START = "<!--X-Body-of-Message-->";
    private static final String END = "<!--X-Body-of-Message-End-->";
    private static final Pattern FIELD = Pattern.compile("<!--X-([\\w-]{1,20}): (.{0,4000}?) -->");
    private static final Pattern MASK = Pattern.compile("(?:\\p{XDigit}{2}){2,500}+");
    private static final Pattern PAGE_END = Pattern.compile("(?i)</(?:body|html)>");
    private static final String ROTATED = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[";

    private MhonarcPage() {}

    static boolean recognises(String head) {
        return head.contains(START)
                || head.contains("<!--X-Head-End-->")
                || (head.contains("class=\"msgHead\"") && head.contains("class=\"msgBody\""));
    }

    static void read(FileEntry entry, Volume into) throws IOException {
        String html = entry.html();
        Document page = unmasked(html);
        Element marked = page.selectFirst("div.msgBody");
        Element body = marked != null && !html.contains(END)
                ? marked
                : unmasked(Html.between(html, START, END)).body();
        Map<String, List<String>> fields = FIELD.matcher(Html.before(html, START))
                .results()
                .collect(Collectors.groupingBy(
                        field -> field.group(1),
                        Collectors.mapping(
                                field -> Headers.unfold(Parser.unescapeEntities(field.group(2), false)),
                                Collectors.toList())));

        String subject = EncodedWords.decode(either(first(fields, "Subject"), Html.first(page, ".msgHead .subject")));
        String from = either(unrotate(first(fields, "From-R13")), shown(page, "From"));
        // The comment has the time of arrival.
        String date = either(shown(page, "Date"), either(first(fields, "Date"), Html.first(page, ".msgHead .date")));
        String id = either(
                first(fields, "Message-Id"),
                either(page.select("input[name=msgid]").attr("value"), footerId(page)));
        if (marked != null
                && id.isEmpty()
                && !html.contains(END)
                && !PAGE_END.matcher(html).find()) {
            // The id comes last on such a page.
            throw new EOFException();
        }
        String references = fields.getOrDefault("Reference", List.of()).stream()
                .map(each -> "<" + each + ">")
                .collect(Collectors.joining());

        List<Attachment> attachments = takeAttachments(body, fields.getOrDefault("Derived", List.of()), entry.url());
        if (marked != null) {
            endFlowedParagraphs(body);
        }
        Mail mail = Mails.of(
                MessageIds.own(id),
                MessageIds.ancestors(references, ""),
                subject,
                from.isEmpty() ? sender(page) : Authors.parse(from),
                Dates.parse(date),
                new Content(Bodies.unescapeFromLines(Html.text(body, Html.Spacing.COLLAPSED)), attachments));
        Position position = marked == null ? null : ThreadSlice.positionOf(page, entry);
        into.add(new Copy(mail, Fidelity.PAGE, ListNames.ofSubject(subject), entry.url(), position, 0));
    }

    /** mail-archive.com shows a name, in which parentheses are no address, or else a shortened address. */
    private static Author sender(Document page) {
        String sender =
                either(Html.first(page, ".msgHead .sender [itemprop=name]"), Html.first(page, ".msgHead .sender"));
        return sender.contains("@") ? Authors.parse(sender) : Authors.of(sender, "");
    }

    /** A run of {@code <tt>} is one paragraph of flowed text. The line end in its last piece is not a space. */
    private static void endFlowedParagraphs(Element body) {
        for (Element piece : body.select("tt")) {
            Element next = piece.nextElementSibling();
            if ((next == null || next.isBlock())
                    && Objects.equals(piece.nextSibling(), next)
                    && piece.lastChild() instanceof TextNode end) {
                end.text(end.getWholeText().stripTrailing());
            }
        }
    }

    /** Cloudflare hides whatever looks like an address, shell prompts and Message-IDs included. */
    private static Document unmasked(String html) {
        Document page = Jsoup.parse(html);
        for (Element masked : page.select("[data-cfemail]")) {
            if (MASK.matcher(masked.attr("data-cfemail")).matches()) {
                byte[] bytes = HexFormat.of().parseHex(masked.attr("data-cfemail"));
                for (int i = 1; i < bytes.length; i++) {
                    bytes[i] ^= bytes[0];
                }
                masked.text(new String(bytes, 1, bytes.length - 1, UTF_8));
            }
        }
        return page;
    }

    private static String footerId(Document page) {
        String last = Html.first(page, ".footer li:last-child");
        return last.contains("@") && !last.contains(" ") ? last : "";
    }

    /** A header from the list above the body. */
    private static String shown(Document page, String name) {
        for (Element label : page.select("li > em")) {
            Element item = label.parent();
            if (item != null
                    && label.text().equals(name)
                    && item.text().startsWith(name + ":")
                    && item.parents().size() < 4) {
                return item.text().substring(name.length() + 1).strip();
            }
        }
        return "";
    }

    private static List<Attachment> takeAttachments(Element body, List<String> derived, @Nullable String page) {
        List<Attachment> attachments = new ArrayList<>();
        for (Element link : body.select("a[href]")) {
            String target = link.attr("href");
            boolean attached = derived.contains(Layout.lastPartOf(target)) || target.matches("(\\./)?msg\\d+/[^/]+");
            if (attached && attachments.size() < Limits.MIME_PARTS) {
                attachments.add(new Attachment(
                        either(link.text(), Layout.lastPartOf(target)), Urls.resolve(page, target), null));
                Element note = link.parent();
                (note != null && note.nameIs("p") && note.text().startsWith("Attachment:") ? note : link).remove();
            }
        }
        return attachments;
    }

    /** MHonArc's variant of ROT13, which also hides the {@code @}. */
    private static String unrotate(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int upper = ROTATED.indexOf(c);
            if (upper >= 0) {
                plain.append(ROTATED.charAt((upper + ROTATED.length() / 2) % ROTATED.length()));
            } else {
                plain.append(c >= 'a' && c <= 'z' ? (char) ('a' + (c - 'a' + 13) % 26) : c);
            }
        }
        return plain.toString();
    }

    private static String first(Map<String, List<String>> fields, String name) {
        return fields.getOrDefault(name, List.of("")).get(0);
    }

    private static String either(String best, String otherwise) {
        return best.isEmpty() ? otherwise : best;
    }
}
