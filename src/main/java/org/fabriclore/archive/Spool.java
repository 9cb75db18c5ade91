package org.fabriclore.archive;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the entries of a tar or zip file into pipermail volumes, whose parts come in any order. They wait in one
 * temporary file, so that only one volume at a time is in memory.
 */
final class Spool implements AutoCloseable {

    private final Map<String, List<FileEntry>> volumes = new TreeMap<>();
    private @Nullable FileChannel file;
    private long size;

    void add(String volume, FileEntry entry) throws IOException {
        FileChannel channel = channel();
        long start = size;
        byte[] chunk = new byte[1 << 14];
        try {
            for (int n = entry.content().read(chunk);
                    n >= 0;
                    n = entry.content().read(chunk)) {
                append(channel, ByteBuffer.wrap(chunk, 0, n));
            }
        } finally {
            // What came before a break is still mail.
            InputStream content = new BoundedSeekableByteChannelInputStream(start, size - start, channel);
            volumes.computeIfAbsent(volume, key -> new ArrayList<>())
                    .add(new FileEntry(
                            entry.where(), entry.name(), entry.baseUrl(), "", content, true, entry.stored()));
        }
    }

    /** The entries, which lack their heads until {@link #withHead} reads them again. */
    Collection<List<FileEntry>> volumes() {
        return volumes.values();
    }

    static FileEntry withHead(FileEntry spooled) throws IOException {
        InputStream content = new BufferedInputStream(spooled.content());
        return new FileEntry(
                spooled.where(),
                spooled.name(),
                spooled.baseUrl(),
                Containers.headOf(content),
                content,
                true,
                spooled.stored());
    }

    private void append(FileChannel channel, ByteBuffer bytes) {
        try {
            while (bytes.hasRemaining()) {
                size += channel.write(bytes);
            }
        } catch (IOException e) {
            throw abort(e);
        }
    }

    private FileChannel channel() {
        try {
            if (file == null) {
                file = FileChannel.open(Files.createTempFile("fabriclore-", ".spool"), READ, WRITE, DELETE_ON_CLOSE);
            }
            return file;
        } catch (IOException e) {
            throw abort(e);
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw abort(e);
        }
    }

    /** A full disk is no fault of the archive, which must not count as read. */
    private static UnitReader.Abort abort(IOException cause) {
        String message = "Cannot unpack into " + System.getProperty("java.io.tmpdir") + ": " + cause.getMessage();
        return new UnitReader.Abort(new UncheckedIOException(message, cause));
    }
}
