package org.fabriclore.search.thread;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.text.Body;
import org.fabriclore.text.Text;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/**
 * One mail, ready to be pasted into a reply.
 *
 * @param zones that of each line of the quote
 */
public record Citation(
        String title,
        String author,
        @Nullable Instant date,
        List<String> lists,
        String quote,
        String url,
        @Nullable String sourceUrl,
        List<Zone> zones) {
    /** Terminals act on these, and a reply gets pasted into terminals. */
    private static final Pattern CONTROL = Pattern.compile("\\e\\[[0-?]*+[ -/]*+[@-~]|[\\p{Cc}&&[^\\n\\t]]");

    /** Where the quote's zones are not known, they are read from it. */
    public Citation(
            String title,
            String author,
            @Nullable Instant date,
            List<String> lists,
            String quote,
            String url,
            @Nullable String sourceUrl) {
        this(title, author, date, lists, quote, url, sourceUrl, Quotation.zonesIn(Text.of(quote), 0, quote));
    }

    public enum Style {
        TEXT,
        MARKDOWN
    }

    /** Quotes the given lines; without any, the fix where this mail is the answer, else its first own paragraph. */
    public static Citation of(ThreadView thread, MailView mail, @Nullable Lines lines, Permalinks links) {
        ThreadView.Quote answer = thread.answer();
        long last = mail.body().lines().count();
        if (lines != null && lines.first() > last) {
            throw new BadRequest("There is no such line: this mail has " + last + " lines.");
        }
        String quote = lines != null
                ? lines.of(mail.body())
                : mail.answer() && answer != null ? answer.text() : mail.opening();
        Text whole = Text.of(new Body(mail.body(), mail.blocks()));
        String url = lines == null
                ? links.shortMail(mail.messageId())
                : links.lines(mail.messageId(), lines.first(), lines.last());
        return new Citation(
                thread.title(),
                mail.author(),
                mail.date(),
                mail.lists(),
                quote,
                url,
                mail.sourceUrls().stream().findFirst().orElse(null),
                Quotation.zonesIn(whole, Math.max(0, mail.body().indexOf(quote)), quote));
    }

    public static String reply(List<Citation> citations, Style style) {
        return citations.stream()
                .map(citation -> style == Style.TEXT ? citation.text() : citation.markdown())
                .map(Citation::printable)
                .collect(Collectors.joining("\n"));
    }

    private String text() {
        StringBuilder text = new StringBuilder(Quotation.wrap("", "\"" + title + "\""))
                .append(Quotation.wrap("", byline() + (quote.isBlank() ? "" : ":")))
                .append('\n');
        if (!quote.isBlank()) {
            text.append(quotation().text()).append('\n');
        }
        text.append(url).append('\n');
        return sourceUrl == null ? text.toString() : text + "Original: " + sourceUrl + "\n";
    }

    private String markdown() {
        StringBuilder text = new StringBuilder(link(title, url) + ", " + Quotation.escapeAll(byline()));
        text.append(sourceUrl == null ? "" : " (" + link("original", sourceUrl) + ")")
                .append(quote.isBlank() ? "\n" : ":\n\n");
        return text + quotation().markdown();
    }

    private String byline() {
        return (author.isEmpty() ? "An unknown author" : author) + " on " + String.join(" and ", lists)
                + (date == null ? "" : ", " + LocalDate.ofInstant(date, ZoneOffset.UTC));
    }

    private static String link(String text, String address) {
        return "[" + Quotation.escapeAll(text) + "]("
                + Pattern.compile("[\\s()<>\\\\]").matcher(address).replaceAll(c -> Permalinks.encode(c.group())) + ")";
    }

    private Quotation quotation() {
        return new Quotation(printable(quote), zones);
    }

    private static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("");
    }
}
