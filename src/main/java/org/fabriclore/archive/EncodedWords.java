package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.codec.DecoderUtil;

/** The words of a header that RFC 2047 encodes. mime4j gives their bytes, which then become text as a body's do. */
final class EncodedWords {

    private static final String LABEL = "=\\?([^?*\\s]{0,40}+)";
    private static final String REST = "(?:\\*[\\w-]{0,20})?\\?([bq])\\?([^?]*+(?:\\?(?!=)[^?=]*+){0,5})\\?=";
    private static final Pattern WORD = Pattern.compile("(?i)" + LABEL + REST);

    /** Neighbours with one label, between which a character may be split, and the blanks before a further word. */
    private static final Pattern RUN =
            Pattern.compile(WORD + "(?:\\s*+=\\?\\1" + REST + "){0,100}(?:\\s++(?=" + LABEL + REST + "))?");

    private EncodedWords() {}

    static String decode(String text) {
        return text.contains("=?") ? RUN.matcher(text).replaceAll(run -> Matcher.quoteReplacement(textOf(run))) : text;
    }

    private static String textOf(MatchResult run) {
        // In Latin-1 each byte is one character. Mailers often leave out the padding of base64, and more does no harm.
        String words = WORD.matcher(run.group().strip())
                .replaceAll(word -> "=?ISO-8859-1?$2?$3" + (word.group(2).equalsIgnoreCase("b") ? "==?=" : "?="));
        String bytes = DecoderUtil.decodeEncodedWords(words, DecodeMonitor.SILENT);
        return Charsets.decode(bytes.getBytes(ISO_8859_1), run.group(1));
    }
}
