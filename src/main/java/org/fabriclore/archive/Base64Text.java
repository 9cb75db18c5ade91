package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import org.apache.commons.codec.binary.Base64;

/** Base64 as lists hand it on: with a plain footer after it, padded line by line or not at all, or not encoded. */
final class Base64Text {

    private static final int FULL_LINE = 60;

    private Base64Text() {}

    static byte[] decode(String text) {
        ByteArrayOutputStream plain = new ByteArrayOutputStream(text.length());
        StringBuilder run = new StringBuilder();
        boolean encoded = true;
        for (String line : (Iterable<String>) text.lines()::iterator) {
            String digits = line.strip();
            boolean follows = encoded;
            encoded = (follows || digits.length() >= FULL_LINE) && isEncoded(digits);
            run.append(encoded ? digits : "");
            if (!encoded || digits.endsWith("=")) {
                plain.writeBytes(Base64.decodeBase64(run.toString()));
                run.setLength(0);
            }
            if (!encoded) {
                plain.writeBytes(((follows && plain.size() > 0 ? "\n" : "") + line + "\n").getBytes(ISO_8859_1));
            }
        }
        plain.writeBytes(Base64.decodeBase64(run.toString()));
        return plain.toByteArray();
    }

    private static boolean isEncoded(String line) {
        int at = 0;
        while (at < line.length() && line.charAt(at) != '=') {
            char c = line.charAt(at++);
            if (!((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '/' && c <= '9') || c == '+')) {
                return false;
            }
        }
        return "====".startsWith(line.substring(at));
    }
}
