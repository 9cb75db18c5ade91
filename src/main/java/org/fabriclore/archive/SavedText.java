package org.fabriclore.archive;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Mail;

/** A mail that somebody copied out of a browser: a page's heading and text, or the text alone. */
final class SavedText {

    private static final Pattern OTHER_DOCUMENT = Pattern.compile(
            "(?i)(?:.*/)?(?:(?:readme|licen[cs]e|copying|changelog|news)[^/]*|.*\\.(?:md|rst|json|jsonl|xml|ya?ml|csv|php|inc|js|css|java|py|c|h|sh|pl))");

    /** The subject, then the author in square brackets. */
    private static final Pattern BRACKETED = Pattern.compile("(\\S.{0,300})\\n\\s{0,20}\\[([^\\[\\]\\n]{1,100})] *\\n");

    /** A pipermail page: subject, name and address, time, and the links to other mails. */
    private static final Pattern PIPERMAIL = Pattern.compile(
            "(\\S.{0,300})\\n\\s{0,20}(\\S.{0,200} at \\S{1,100}) *\\n\\s{0,20}(.{0,30}\\d:\\d\\d.{0,30})\\n");

    private static final Pattern NAVIGATION = Pattern.compile(
            "(?m)^[ \\t*•-]{0,10}(?:(?:Previous|Next) message(?: \\(by thread\\))?:|Messages sorted by:|More information about the .{1,80} mailing list).*\\n?");
    private static final Pattern GREETING = Pattern.compile(
            "(?i)(?:hi|hello|hey|dear|greetings|folks|all,|good (?:morning|afternoon|evening))(?:\\b|\\s)");
    private static final Pattern ATTRIBUTION = Pattern.compile("\\b(?:wrote|writes):\\s|-- ?Original Message ?--");
    private static final Pattern QUOTATION = Pattern.compile("(?m)^> ?\\S");
    private static final Pattern FAREWELL =
            Pattern.compile("(?im)^(?:thanks|thank you|many thanks|(?:best |kind )?regards|cheers|best,|sincerely)\\b");
    private static final int ENDING = 400;

    /** What a browser puts for a page's indents, as its two UTF-8 bytes look in a file's head. */
    private static final String NO_BREAK_SPACE = "\u00c2\u00a0";

    private SavedText() {}

    static boolean recognises(String name, String head) {
        if (OTHER_DOCUMENT.matcher(name).matches() || !MimeText.isText(head) || Html.isPage(head)) {
            return false;
        }
        String text = Bodies.unixLines(head).replace(NO_BREAK_SPACE, " ").strip();
        boolean farewell = FAREWELL.matcher(text.substring(Math.max(0, text.length() - ENDING)))
                .find();
        Matcher attribution = ATTRIBUTION.matcher(text);
        boolean heading = BRACKETED.matcher(text).lookingAt()
                && ListNames.ofSubject(text.lines().findFirst().orElse("")) != null;
        return heading
                || (PIPERMAIL.matcher(text).lookingAt()
                        && NAVIGATION.matcher(text).find())
                || (GREETING.matcher(text).lookingAt() && (farewell || text.contains("?") || text.length() > ENDING))
                || (attribution.find()
                        && (farewell
                                || attribution.start() < ENDING
                                || QUOTATION.matcher(text).find()))
                || (farewell && text.contains("?"));
    }

    static void read(FileEntry entry, Volume into) throws IOException {
        String text = Bodies.trim(
                Bodies.unixLines(Charsets.decode(entry.bytes(), null)).replace('\u00a0', ' '));
        String subject = "";
        Author author = Author.UNKNOWN;
        Instant date = null;
        Matcher heading = BRACKETED.matcher(text);
        if (heading.lookingAt() || heading.usePattern(PIPERMAIL).lookingAt()) {
            subject = Headers.unfold(heading.group(1));
            author = Authors.parse(heading.group(2));
            date = heading.groupCount() > 2 ? Dates.parse(heading.group(3)) : null;
            text = NAVIGATION.matcher(text.substring(heading.end())).replaceAll("");
        }
        Mail mail = Mails.of(
                "", List.of(), subject, author, date, AttachmentStubs.cut(Limits.checked(new Content(text)), null));
        into.add(new Copy(mail, Fidelity.FRAGMENT, ListNames.ofSubject(subject), null));
    }
}
