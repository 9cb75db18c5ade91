package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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

    /** The JDK remembers only two look-ups. Only its own names get in here, so the map stays small. */
    private static final Map<String, Charset> BY_LABEL = new ConcurrentHashMap<>();

    private Charsets() {}

    /** UTF-8 where the bytes are that, as mailers put any one-byte label on it; else the label's or the detector's. */
    static String decode(byte[] bytes, @Nullable String label) {
        Charset labelled = bytes.length == 0 ? UTF_8 : named(label, UTF_8);
        if (!labelled.equals(UTF_8) && labelled.newEncoder().maxBytesPerChar() > 1) {
            return new String(bytes, labelled);
        }
        String text = new String(bytes, UTF_8);
        if (text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)) {
            return text;
        }
        if (label == null) {
            return new String(bytes, named(detect(bytes), WESTERN));
        }
        boolean onlyDamaged = text.chars().anyMatch(c -> c > 127 && c != '\uFFFD');
        return new String(bytes, labelled.equals(UTF_8) && !onlyDamaged ? WESTERN : labelled);
    }

    private static @Nullable String detect(byte[] bytes) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(bytes);
        detector.dataEnd();
        return detector.getDetectedCharset();
    }

    private static Charset named(@Nullable String label, Charset otherwise) {
        try {
            return label == null
                    ? otherwise
                    : BY_LABEL.computeIfAbsent(label.strip().toLowerCase(Locale.ROOT), Charsets::superset);
        } catch (IllegalArgumentException unknown) {
            return otherwise;
        }
    }

    private static Charset superset(String label) {
        String name = Charset.forName(label).name();
        Charset superset = Charset.forName(SUPERSETS.getOrDefault(name, name));
        return superset.canEncode() ? superset : UTF_8;
    }
}
