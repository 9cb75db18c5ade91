package org.fabriclore.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Stable names for content. Permalinks are made of these, so the algorithm never changes. */
public final class Digests {

    private Digests() {}

    /** The first {@code length} hex digits, at most 64, of the text's SHA-256. */
    public static String hex(String text, int length) {
        return HexFormat.of().formatHex(sha256().digest(text.getBytes(UTF_8))).substring(0, length);
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
