package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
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

    private Charsets() {}

    /** The label decides, unless the bytes contradict it. Then the detector does. */
    static String decode(byte[] bytes, @Nullable String label) {
        Charset labelled = named(label, UTF_8);
        // Any bytes pass for a one-byte charset, and many mailers put such a label on UTF-8.
        boolean oneByte = labelled.newEncoder().maxBytesPerChar() == 1;
        Charset expected = oneByte ? UTF_8 : labelled;
        String text = new String(bytes, expected);
        if (text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(expected), bytes)) {
            return text;
        }
        return new String(bytes, oneByte ? labelled : named(detect(bytes), WESTERN));
    }

    private static @Nullable String detect(byte[] bytes) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(bytes);
        detector.dataEnd();
        return detector.getDetectedCharset();
    }

    private static Charset named(@Nullable String label, Charset otherwise) {
        try {
            Charset charset = label == null ? otherwise : Charset.forName(label.strip());
            Charset superset = Charset.forName(SUPERSETS.getOrDefault(charset.name(), charset.name()));
            return superset.canEncode() ? superset : otherwise;
        } catch (IllegalArgumentException unknown) {
            return otherwise;
        }
    }
}
