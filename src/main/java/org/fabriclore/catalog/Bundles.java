package org.fabriclore.catalog;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.corpus.HomeException;
import org.fabriclore.mail.Mail;
import org.fabriclore.thread.Envelope;

/**
 * The text and envelopes of the copies. Mails on one subject repeat each other, so a dozen packed together take
 * half the room that they take one by one. Thread-safe.
 */
final class Bundles {
    /** The most bytes of mail in a bundle, unless it holds only one. Reading a mail unpacks its whole bundle. */
    static final int BYTES = 96 << 10;

    private static final int REMEMBERED_BYTES = 16 << 20;

    /** Where a copy is stored. */
    record Slot(long bundle, int index) {}

    private record Cell(String column, long bundle) {}

    private final Database database;

    /** A bundle never changes, and its id is never given again. */
    private final Recent<Cell, List<byte[]>> recent = new Recent<>(REMEMBERED_BYTES);

    Bundles(Database database) {
        this.database = database;
    }

    /** The value of a column that holds these parts. */
    static byte[] pack(List<byte[]> parts) {
        ByteBuffer joined = ByteBuffer.allocate(
                parts.stream().mapToInt(part -> Integer.BYTES + part.length).sum());
        parts.forEach(part -> joined.putInt(part.length).put(part));
        return Blobs.pack(joined.array());
    }

    Mail mail(Slot slot) throws IOException {
        return Blobs.mailOf(part("mails", slot));
    }

    Envelope envelope(Slot slot) throws IOException {
        return Blobs.read(part("envelopes", slot), Envelope.class);
    }

    private byte[] part(String column, Slot slot) throws IOException {
        Cell cell = new Cell(column, slot.bundle());
        List<byte[]> parts = recent.get(cell);
        if (parts == null) {
            parts = unpack(database.first(
                            "SELECT " + column + " FROM bundle WHERE id = ?", row -> row.getBytes(1), slot.bundle())
                    .orElseThrow(() -> new HomeException("A mail is being replaced. Try again.")));
            recent.put(
                    cell, parts, parts.stream().mapToLong(part -> part.length).sum());
        }
        return parts.get(slot.index());
    }

    private static List<byte[]> unpack(byte[] packed) throws HomeException {
        List<byte[]> parts = new ArrayList<>();
        for (ByteBuffer joined = ByteBuffer.wrap(Blobs.unpack(packed)); joined.hasRemaining(); ) {
            byte[] part = new byte[joined.getInt()];
            joined.get(part);
            parts.add(part);
        }
        return parts;
    }
}
