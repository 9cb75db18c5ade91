package org.fabriclore.search.thread;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.search.results.Permalinks;
import org.jspecify.annotations.Nullable;

/** One mail, ready to be pasted into a reply. */
public record Citation(
        String title,
        String author,
        @Nullable Instant date,
        List<String> lists,
        String quote,
        String url,
        @Nullable String sourceUrl) {
    private static final int WIDTH = 72;

    public enum Style {
        TEXT,
        MARKDOWN
    }

    /** Quotes the given lines; without any, the fix where this mail is the answer, else its first own paragraph. */
    public static Citation of(ThreadView thread, MailView mail, @Nullable Lines lines, Permalinks links) {
        ThreadView.Quote answer = thread.answer();
        String quote = lines != null
                ? lines.of(mail.body())
                : mail.answer() && answer != null ? answer.text() : mail.opening();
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
                mail.sourceUrls().stream().findFirst().orElse(null));
    }

    public static String reply(List<Citation> citations, Style style) {
        return citations.stream()
                .map(citation -> style == Style.TEXT ? citation.text() : citation.markdown())
                .collect(Collectors.joining("\n"));
    }

    private String text() {
        StringBuilder text = new StringBuilder(wrap("", "\"" + title + "\""))
                .append(wrap("", byline() + (quote.isBlank() ? "" : ":")))
                .append('\n');
        if (!quote.isBlank()) {
            reflowed().forEach(line -> text.append(wrap("> ", line)));
            text.append('\n');
        }
        text.append(url).append('\n');
        return sourceUrl == null ? text.toString() : text + "Original: " + sourceUrl + "\n";
    }

    private String markdown() {
        StringBuilder text = new StringBuilder(link(title, url) + ", " + escape(byline()));
        text.append(sourceUrl == null ? "" : " (" + link("original", sourceUrl) + ")")
                .append(quote.isBlank() ? "\n" : ":\n\n");
        quote.lines()
                .forEach(line -> text.append(line.isBlank() ? ">" : "> " + escape(line.strip()) + "  ")
                        .append('\n'));
        return text.toString();
    }

    private String byline() {
        return (author.isEmpty() ? "An unknown author" : author) + " on " + String.join(" and ", lists)
                + (date == null ? "" : ", " + LocalDate.ofInstant(date, ZoneOffset.UTC));
    }

    /** Joins prose that was wrapped at another width, so that wrapping it again leaves no stub lines. */
    private List<String> reflowed() {
        List<String> lines = new ArrayList<>();
        boolean full = false;
        for (String line : quote.lines().map(String::stripTrailing).toList()) {
            boolean prose = !line.isEmpty() && Character.isLetter(line.charAt(0)) && !line.contains("   ");
            lines.add(full && prose ? lines.remove(lines.size() - 1) + " " + line : line);
            full = prose && line.length() > WIDTH - 15 && !line.endsWith(":");
        }
        return lines;
    }

    /** An indented line is a command or output, which has to stay whole. */
    private static String wrap(String prefix, String line) {
        StringBuilder wrapped = new StringBuilder();
        int width = WIDTH - prefix.length();
        boolean whole = line.startsWith(" ") || line.startsWith("\t");
        int start = 0;
        while (!whole && line.length() - start > width) {
            int space = line.lastIndexOf(' ', start + width);
            int cut = space > start ? space : line.indexOf(' ', start + width);
            if (cut < 0) {
                break;
            }
            wrapped.append(prefix).append(line, start, cut).append('\n');
            start = cut + 1;
        }
        return wrapped + (prefix + line.substring(start)).stripTrailing() + "\n";
    }

    private static String link(String text, String address) {
        return "[" + escape(text) + "]("
                + Pattern.compile("[\\s()<>\\\\]").matcher(address).replaceAll(c -> Permalinks.encode(c.group())) + ")";
    }

    private static String escape(String text) {
        return text.replaceAll("[\\\\`*_\\[\\]<>&~|#$]|^[-+=]|(?<=^\\d{1,3})[.)]", "\\\\$0");
    }
}
