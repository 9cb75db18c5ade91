package org.fabriclore.extract.patches;

/** Some lines of one mail, which need not be in the thread at hand. Line 0 is the subject. */
public record MailExcerpt(String mailKey, String author, String text, int firstLine, int lastLine) {

    /** The stretch between two offsets of a mail's text. */
    public static MailExcerpt of(String mailKey, String author, String body, int start, int end) {
        String text = body.substring(start, end).stripTrailing();
        int first = 1 + lineEnds(body.substring(0, start));
        return new MailExcerpt(mailKey, author, text, first, first + lineEnds(text));
    }

    private static int lineEnds(String text) {
        return (int) text.chars().filter(c -> c == '\n').count();
    }
}
