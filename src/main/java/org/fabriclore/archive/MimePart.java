package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.Base64InputStream;
import org.apache.james.mime4j.codec.QuotedPrintableInputStream;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawBody;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;
import org.apache.james.mime4j.stream.RecursionMode;
import org.apache.james.mime4j.util.MimeParameterMapping;
import org.jspecify.annotations.Nullable;

/** A node of a mail's MIME tree. mime4j finds the parts; a mail of one part, as most are, needs no such pass. */
final class MimePart {

    private static final MimeConfig LENIENT = MimeConfig.copy(MimeConfig.PERMISSIVE)
            .setMalformedHeaderStartsBody(true)
            .setMaxPartCount(Integer.MAX_VALUE)
            .build();
    private static final int MOST_PARAMETERS = 50;

    private final Headers headers;
    private final RawBody type;
    private final byte[] bytes;
    private final List<MimePart> children = new ArrayList<>();

    private MimePart(byte[] bytes, Headers headers) {
        this.headers = headers;
        this.type = field("content-type");
        this.bytes = bytes;
    }

    static MimePart parse(byte[] bytes, Headers headers) throws IOException {
        return parse(bytes, headers, 0, new Allowance());
    }

    /** Each level holds a copy of what lies below it, so the bytes of all levels are limited too. */
    private static final class Allowance {
        private int parts = Limits.MIME_PARTS;
        private long bytes = 4L * Limits.MAIL_BYTES;
    }

    private static MimePart parse(byte[] bytes, Headers headers, int depth, Allowance left) throws IOException {
        left.bytes -= bytes.length;
        if (depth > Limits.MIME_DEPTH || left.bytes < 0) {
            throw new IOException("MIME parts nested too deep (the limit is " + Limits.MIME_DEPTH + " levels)");
        }
        MimePart part = new MimePart(bytes, headers);
        List<byte[]> inner = part.isMessage()
                ? List.of(part.content())
                : part.type().startsWith("multipart/") ? part.split(left) : List.of();
        for (byte[] child : inner) {
            part.children.add(parse(child, new Headers(child), depth + 1, left));
        }
        return part;
    }

    private List<byte[]> split(Allowance left) throws IOException {
        List<byte[]> parts = new ArrayList<>();
        MimeTokenStream tokens = new MimeTokenStream(LENIENT);
        try {
            tokens.parseHeadless(encoded(), headers.get("content-type"));
            tokens.setRecursionMode(RecursionMode.M_RAW);
            for (EntityState at = tokens.getState(); at != EntityState.T_END_OF_STREAM; at = tokens.next()) {
                if (at == EntityState.T_RAW_ENTITY) {
                    if (--left.parts < 0) {
                        throw new IOException("more than " + Limits.MIME_PARTS + " MIME parts");
                    }
                    parts.add(tokens.getInputStream().readAllBytes());
                }
            }
        } catch (MimeException | IllegalArgumentException | IllegalStateException unusableBoundary) {
            return List.of();
        }
        return parts;
    }

    Headers headers() {
        return headers;
    }

    List<MimePart> children() {
        return children;
    }

    /** In lower case; plain text where the field is missing or names no type. */
    String type() {
        String name = type.getValue().toLowerCase(Locale.ROOT).strip();
        return name.contains("/") ? name.split(" ", 2)[0] : "text/plain";
    }

    /** A multipart whose boundary never comes. */
    boolean lacksItsParts() {
        return children.isEmpty() && type().startsWith("multipart/");
    }

    boolean isMessage() {
        return type().equals("message/rfc822");
    }

    String parameter(String name) {
        return parameter(type, name);
    }

    boolean isAttached() {
        return field("content-disposition").getValue().equalsIgnoreCase("attachment");
    }

    /** Without any folder; empty where the part has none. */
    String fileName() {
        String name = parameter(field("content-disposition"), "filename");
        name = Headers.unfold(EncodedWords.decode(name.isEmpty() ? parameter("name") : name));
        return Layout.lastPartOf(name.replace('\\', '/'));
    }

    /** The best guess at the charset of 8-bit headers: the body's, unless that could not hold them. */
    @Nullable
    String headerCharset() {
        String label = parameter("charset").toLowerCase(Locale.ROOT);
        return label.isEmpty() || label.startsWith("utf") ? null : label;
    }

    /** With the transfer encoding undone. */
    byte[] content() throws IOException {
        String encoding = headers.get("content-transfer-encoding").toLowerCase(Locale.ROOT);
        if (encoding.contains("base64")) {
            return type().startsWith("text/")
                    ? Base64Text.decode(new String(encoded().readAllBytes(), ISO_8859_1))
                    : new Base64InputStream(encoded()).readAllBytes();
        }
        return (encoding.contains("quoted-printable") ? new QuotedPrintableInputStream(encoded()) : encoded())
                .readAllBytes();
    }

    private InputStream encoded() {
        return new ByteArrayInputStream(bytes, headers.bodyStart(), bytes.length - headers.bodyStart());
    }

    private RawBody field(String name) {
        return RawFieldParser.DEFAULT.parseRawBody(new RawField(name, headers.get(name)));
    }

    /** Only the pieces of RFC 2231 go to mime4j, which would take two apostrophes in a plain name for that form too. */
    private static String parameter(RawBody field, String name) {
        MimeParameterMapping extended = new MimeParameterMapping();
        String plain = "";
        for (NameValuePair pair :
                field.getParams().stream().limit(MOST_PARAMETERS).toList()) {
            String key = pair.getName().toLowerCase(Locale.ROOT);
            if (pair.getValue() != null && key.equals(name)) {
                plain = pair.getValue();
            } else if (pair.getValue() != null && key.startsWith(name + "*")) {
                extended.addParameter(key, pair.getValue());
            }
        }
        return Objects.requireNonNullElse(extended.get(name), plain);
    }
}
