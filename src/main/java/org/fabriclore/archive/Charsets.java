package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Mail's charset labels, which are often missing, too narrow or wrong. */
final class Charsets {

    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** Mailers write the name of a charset and use its superset. */
    private static final Map<String, String> SUPERSETS = Map.of(
            "US-ASCII", "UTF-8",
            "ISO-8859-1", "windows-1252",
            "ISO-8859-9", "windows-1254",
            "GB2312", "GB18030",
            "GBK", "GB18030",
            "EUC-KR", "x-windows-949",
            "Shift_JIS", "windows-31j",
            "Big5", "x-windows-950");

    /** By lower-case name. The JDK's own look-up searches the whole class path for each name that it does not know. */
    private static final Map<String, Charset> BY_LABEL = byLabel();

    private Charsets() {}

    /** UTF-8 where the bytes are that, as mailers put any label on it; else the label's charset, or the detector's. */
    static String decode(byte[] bytes, @Nullable String label) {
        Charset labelled = bytes.length == 0 ? UTF_8 : named(label, UTF_8);
        String text = new String(bytes, UTF_8);
        boolean valid = text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), bytes);
        // East Asian text can pass for ASCII, or for two-byte characters of UTF-8, but hardly for longer ones.
        boolean wide = !labelled.equals(UTF_8) && labelled.newEncoder().maxBytesPerChar() > 1;
        if (valid && (!wide || text.chars().anyMatch(c -> c >= 0x800))) {
            return text;
        }
        if (label == null) {
            return new String(bytes, named(detect(bytes), WESTERN));
        }
        boolean onlyDamaged = text.chars().anyMatch(c -> c > 127 && c != '\uFFFD');
        return new String(bytes, labelled.equals(UTF_8) && !onlyDamaged ? WESTERN : labelled);
    }

    private static @Nullable String detect(byte[] bytes) {
        try {
            return UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Charset named(@Nullable String label, Charset otherwise) {
        return label == null ? otherwise : BY_LABEL.getOrDefault(label.strip().toLowerCase(Locale.ROOT), otherwise);
    }

    private static Map<String, Charset> byLabel() {
        Map<String, Charset> all = Charset.availableCharsets();
        Map<String, Charset> byLabel = new HashMap<>();
        all.forEach((name, charset) -> {
            Charset superset = all.getOrDefault(SUPERSETS.getOrDefault(name, name), charset);
            if (superset.canEncode()) {
                byLabel.put(name.toLowerCase(Locale.ROOT), superset);
                charset.aliases().forEach(alias -> byLabel.put(alias.toLowerCase(Locale.ROOT), superset));
            }
        });
        return Map.copyOf(byLabel);
    }
}
