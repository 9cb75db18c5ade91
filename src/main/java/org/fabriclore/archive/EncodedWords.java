package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.binary.Base64;

/** RFC 2047 words. mime4j decodes each alone and by its label, which breaks split characters and narrow labels. */
final class EncodedWords {

    private static final Pattern WORD = Pattern.compile(
            "=\\?([^?*\\s]{0,40}+)(?:\\*[\\w-]{0,20})?\\?([bBqQ])\\?([^?]*+(?:\\?(?!=)[^?=]*+){0,5})\\?=");

    private EncodedWords() {}

    static String decode(String text) {
        if (!text.contains("=?")) {
            return text;
        }
        StringBuilder decoded = new StringBuilder();
        ByteArrayOutputStream run = new ByteArrayOutputStream();
        String charset = "";
        String leftOver = "";
        int end = 0;
        for (Matcher word = WORD.matcher(text); word.find(); end = word.end()) {
            String gap = text.substring(end, word.start());
            boolean adjacent = end > 0 && gap.isBlank();
            if (!adjacent || !word.group(1).equalsIgnoreCase(charset)) {
                decoded.append(Charsets.decode(run.toByteArray(), charset)).append(adjacent ? "" : gap);
                run.reset();
                leftOver = "";
            }
            charset = word.group(1);
            if (word.group(2).equalsIgnoreCase("b")) {
                // Some mailers encode first and cut afterwards, in the middle of a group of four digits.
                String digits = leftOver + word.group(3).replace(" ", "");
                int whole = digits.length() % 4 == 1 ? digits.length() - 1 : digits.length();
                run.writeBytes(Base64.decodeBase64(digits.substring(0, whole)));
                leftOver = digits.substring(whole);
            } else {
                run.writeBytes(unescape(word.group(3).replace('_', ' '), '='));
            }
        }
        return decoded + Charsets.decode(run.toByteArray(), charset) + text.substring(end);
    }

    /** Turns each mark that has two hex digits after it into that byte. */
    static byte[] unescape(String text, char mark) {
        byte[] bytes = text.getBytes(UTF_8);
        int length = 0;
        int at = 0;
        while (at < bytes.length) {
            byte b = bytes[at++];
            if (b == mark
                    && at + 1 < bytes.length
                    && HexFormat.isHexDigit(bytes[at])
                    && HexFormat.isHexDigit(bytes[at + 1])) {
                b = (byte) (HexFormat.fromHexDigit(bytes[at]) << 4 | HexFormat.fromHexDigit(bytes[at + 1]));
                at += 2;
            }
            bytes[length++] = b;
        }
        return Arrays.copyOf(bytes, length);
    }
}
