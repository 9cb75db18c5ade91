package org.fabriclore.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.fabriclore.corpus.HomeException;
import org.fabriclore.mail.Mail;

/** How values are packed into the catalogue's columns. */
final class Blobs {

    private static final ObjectMapper JSON = new ObjectMapper().registerModule(new JavaTimeModule());
    // Setting a context up costs more than packing a typical mail.
    private static final ThreadLocal<ZstdCompressCtx> PACKER =
            ThreadLocal.withInitial(() -> new ZstdCompressCtx().setLevel(3).setChecksum(true));
    private static final ThreadLocal<ZstdDecompressCtx> UNPACKER = ThreadLocal.withInitial(ZstdDecompressCtx::new);

    private Blobs() {}

    static byte[] json(Object value) throws IOException {
        return JSON.writeValueAsBytes(value);
    }

    static void preload(Class<?> type) {
        var unused = JSON.readerFor(type);
    }

    static <T> T read(byte[] json, Class<T> type) throws IOException {
        return JSON.readValue(json, type);
    }

    /** The headers as JSON, then the body as it is, which spares escaping the bulk of the archive. */
    static byte[] bytesOf(Mail mail) throws IOException {
        byte[] head = json(withBody(mail, ""));
        byte[] body = mail.body().getBytes(UTF_8);
        return ByteBuffer.allocate(Integer.BYTES + head.length + body.length)
                .putInt(head.length)
                .put(head)
                .put(body)
                .array();
    }

    static Mail mailOf(byte[] bytes) throws IOException {
        int head = ByteBuffer.wrap(bytes).getInt();
        int body = Integer.BYTES + head;
        return withBody(
                JSON.readValue(bytes, Integer.BYTES, head, Mail.class),
                new String(bytes, body, bytes.length - body, UTF_8));
    }

    static byte[] pack(byte[] bytes) {
        return PACKER.get().compress(bytes);
    }

    static byte[] unpack(byte[] packed) throws HomeException {
        try {
            return UNPACKER.get().decompress(packed, Math.toIntExact(Zstd.getFrameContentSize(packed)));
        } catch (ZstdException | ArithmeticException e) {
            throw new HomeException("The catalogue is damaged; `fabriclore reindex` mends it.", e);
        }
    }

    static long checksum(byte[]... parts) {
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        for (byte[] part : parts) {
            high.update(part);
            low.update(part);
        }
        return high.getValue() << 32 | low.getValue();
    }

    private static Mail withBody(Mail mail, String body) {
        return new Mail(
                mail.messageId(),
                mail.references(),
                mail.subject(),
                mail.author(),
                mail.date(),
                body,
                mail.attachments());
    }
}
