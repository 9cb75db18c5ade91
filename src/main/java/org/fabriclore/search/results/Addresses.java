package org.fabriclore.search.results;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps mail addresses from harvesters. */
public final class Addresses {
    private static final Pattern DOMAIN =
            Pattern.compile("[A-Za-z0-9-]{1,63}+(?:\\.[A-Za-z0-9-]{1,63}){0,8}\\.[A-Za-z]{2,24}\\b");
    private static final int LONGEST_URL = 600;

    private Addresses() {}

    /** Blanks the domain of every address. The length stays, and with it all spans and columns. */
    public static String obscure(String text) {
        int at = text.indexOf('@', 1);
        if (at < 0) {
            return text;
        }
        char[] obscured = text.toCharArray();
        Matcher domain = DOMAIN.matcher(text);
        for (; at >= 0; at = text.indexOf('@', at + 1)) {
            if (!Character.isWhitespace(text.charAt(at - 1))
                    && domain.region(at + 1, text.length()).lookingAt()
                    && !inWebAddress(text, at)) {
                Arrays.fill(obscured, at + 1, domain.end(), '•');
            }
        }
        return new String(obscured);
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
