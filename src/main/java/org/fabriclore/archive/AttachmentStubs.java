package org.fabriclore.archive;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.mail.Attachment;
import org.jspecify.annotations.Nullable;

/** Turns the stubs that Mailman leaves in place of attachments into links, and takes them out of the text. */
final class AttachmentStubs {

    private static final String NEXT_PART = "-------------- next part --------------";
    private static final Pattern STUB = Pattern.compile(
            "An? (?:HTML attachment|non-text attachment|embedded and charset-unspecified text|embedded message) was scrubbed\\.\\.\\.\\s*");
    private static final Pattern NOTICE =
            Pattern.compile("Skipped content of type [\\w./+-]{1,80}\\s*|HTML attachment scrubbed and removed\\s*");
    private static final Pattern FIELD = Pattern.compile("(?i)(Name|Type|Size|Desc|From|Subject|Date|URL) ?: ?(.*)");
    private static final int LONGEST_STUB = 12;

    private AttachmentStubs() {}

    /** Relative links are resolved against {@code page}. A quoted stub belongs to the quotation and stays. */
    static Content cut(Content content, @Nullable String page) {
        String text = content.text();
        if (!text.contains(NEXT_PART) && !text.contains(" scrubbed") && !text.contains("Skipped content of type")) {
            return content;
        }
        List<String> lines = partedLines(text);
        List<Attachment> attachments = new ArrayList<>(content.attachments());
        StringBuilder kept = new StringBuilder();
        String firstStub = "";
        int at = 0;
        while (at < lines.size()) {
            String line = lines.get(at++);
            boolean stub = STUB.matcher(line).matches();
            boolean notice = stub || NOTICE.matcher(line).matches();
            firstStub = notice && firstStub.isEmpty() ? line : firstStub;
            if (stub) {
                Map<String, String> fields = new HashMap<>();
                at += readFields(lines.subList(at, Math.min(lines.size(), at + LONGEST_STUB)), fields);
                if (!fields.getOrDefault("type", "").endsWith("-signature")) {
                    attachments.add(attachment(fields, page));
                }
            } else if (!notice) {
                kept.append(line).append('\n');
            }
        }
        // Where Mailman took the whole text, its notice tells the reader why the mail says nothing.
        return new Content(kept.toString().isBlank() ? firstStub : kept.toString(), attachments);
    }

    /** Mailman puts its divider right after a part's last character, which need not be a line end. */
    private static List<String> partedLines(String text) {
        return text.lines()
                .map(line -> line.endsWith(NEXT_PART) && !line.startsWith(">") ? line.replace(NEXT_PART, "") : line)
                .toList();
    }

    /** Returns how many lines the fields take: up to the URL, which is last, or else as far as they are unbroken. */
    private static int readFields(List<String> lines, Map<String, String> fields) {
        int unbroken = 0;
        for (int i = 0; i < lines.size() && !lines.get(i).isBlank(); i++) {
            Matcher field = FIELD.matcher(lines.get(i));
            if (field.matches()) {
                fields.put(
                        field.group(1).toLowerCase(Locale.ROOT), field.group(2).strip());
                unbroken += unbroken == i ? 1 : 0;
                if (fields.containsKey("url")) {
                    return i + 1;
                }
            }
        }
        return unbroken;
    }

    private static Attachment attachment(Map<String, String> fields, @Nullable String page) {
        String link = fields.getOrDefault("url", "").replaceAll("[<>]", "");
        String name = EncodedWords.decode(fields.getOrDefault("name", ""));
        name = name.isEmpty() || name.equals("not available") ? Layout.lastPartOf(link) : name;
        return new Attachment(
                name.isEmpty() ? "attachment" : name, link.isEmpty() ? null : Urls.resolve(page, link), null);
    }
}
