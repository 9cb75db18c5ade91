package org.fabriclore.search.results;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the addresses in a text: those of the web to link them, those of people to keep them from harvesters. */
public final class Addresses {
    private static final Pattern DOMAIN =
            Pattern.compile("[A-Za-z0-9-]{1,63}+(?:\\.[A-Za-z0-9-]{1,63}){0,8}\\.[A-Za-z]{2,24}\\b");
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)\\bhttps?://[\\w\\[][!#-&(-;=?-\\[\\]_a-z~]*+");

    /** As in {@code git@example.org:group/tool.git}. */
    private static final Pattern REMOTE_PATH = Pattern.compile(":[\\w~./-]*+(?<=/[\\w.-]{0,80})");

    /** Pipermail spells the at sign out. Unlike "look at example.org", an address shows itself by the marks around it. */
    private static final Pattern SPELLED_OUT = Pattern.compile(
            "(?m)(?:(?:^|[<(\"]|: ?|\\b(?i:to|from|cc|contact|e?mail|write|or) )(?!look\\b|be\\b)[\\w.+-]{1,64}|\\w[._+\\d]\\w{1,60}) at $");

    private static final Pattern NO_MAIL_DOMAIN =
            Pattern.compile("www\\..*|.*\\.(?:so|ko|py|sh|cpp|cc|rs|go|md|txt|conf|java|log|html?)");

    private static final int LONGEST_URL = 600;

    private Addresses() {}

    /** Blanks the domain of every mail address. The length stays, and with it all spans and columns. */
    public static String obscure(String text) {
        if (text.indexOf('@', 1) < 0 && !text.contains(" at ")) {
            return text;
        }
        char[] obscured = text.toCharArray();
        Matcher domain = DOMAIN.matcher(text);
        for (int at = text.indexOf('@', 1); at >= 0; at = text.indexOf('@', at + 1)) {
            if (!Character.isWhitespace(text.charAt(at - 1))
                    && domain.region(at + 1, text.length()).lookingAt()
                    && !REMOTE_PATH
                            .matcher(text)
                            .region(domain.end(), text.length())
                            .lookingAt()
                    && !inWebAddress(text, at)) {
                Arrays.fill(obscured, domain.start(), domain.end(), '•');
            }
        }
        for (int at = text.indexOf(" at "); at >= 0; at = text.indexOf(" at ", at + 1)) {
            if (domain.region(at + " at ".length(), text.length()).lookingAt() && isSpelledOut(text, domain)) {
                Arrays.fill(obscured, domain.start(), domain.end(), '•');
            }
        }
        return new String(obscured);
    }

    /** The http and https addresses, without the punctuation after them. */
    public static List<Span> onTheWeb(String text) {
        return !text.contains("://")
                ? List.of()
                : WEB_ADDRESS
                        .matcher(text)
                        .results()
                        .map(address ->
                                new Span(address.start(), address.start() + lengthWithoutPunctuation(address.group())))
                        .toList();
    }

    private static int lengthWithoutPunctuation(String address) {
        String closing = ".,;:!?*" + (address.contains("(") ? "" : ")") + (address.contains("[") ? "" : "]");
        int length = address.length();
        while (closing.indexOf(address.charAt(length - 1)) >= 0) {
            length--;
        }
        return length;
    }

    private static boolean isSpelledOut(String text, Matcher domain) {
        return !text.startsWith("/", domain.end())
                && !NO_MAIL_DOMAIN.matcher(domain.group()).matches()
                && SPELLED_OUT
                        .matcher(text)
                        .region(Math.max(0, domain.start() - 80), domain.start())
                        .find();
    }

    /** There, what looks like a mail address is a Message-ID, and has to stay. */
    private static boolean inWebAddress(String text, int at) {
        for (int i = at; i > Math.max(0, at - LONGEST_URL) && " \t\n<>".indexOf(text.charAt(i)) < 0; i--) {
            if (text.startsWith("://", i)) {
                return true;
            }
        }
        return false;
    }
}
