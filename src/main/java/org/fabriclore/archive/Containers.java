package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZInputStream;

/** Streams the plain files inside gzip, bzip2, xz, tar and zip. No entry's name ever reaches a file system. */
final class Containers {

    private static final int HEAD = 64 * 1024;
    private static final int MAGIC = 512;
    private static final int XZ_MEMORY_KB = 128 * 1024;

    @FunctionalInterface
    interface EntryVisitor {
        /** Returns false to end the walk. */
        boolean visit(FileEntry entry) throws IOException;

        /** An entry is unreadable. Returning goes on with the next. */
        default void failed(String where, IOException cause) throws IOException {
            throw cause;
        }
    }

    private final ArchiveFile file;
    private final EntryVisitor visitor;
    private final long allowance;
    private final Instant stored;
    private long unpacked;

    private Containers(ArchiveFile file, EntryVisitor visitor) throws IOException {
        this.file = file;
        this.visitor = visitor;
        BasicFileAttributes attributes = Files.readAttributes(file.path(), BasicFileAttributes.class);
        this.allowance = Math.max(Limits.UNPACK_FLOOR, attributes.size() * Limits.UNPACK_RATIO);
        this.stored = attributes.lastModifiedTime().toInstant();
    }

    /** Returns false where the visitor ended the walk. */
    static boolean walk(ArchiveFile file, EntryVisitor visitor) throws IOException {
        try (InputStream in = Files.newInputStream(file.path())) {
            return new Containers(file, visitor).open(in, file.name(), file.name(), 0, false);
        }
    }

    private boolean open(InputStream source, String where, String name, int depth, boolean bundled) throws IOException {
        if (depth > Limits.CONTAINER_DEPTH) {
            throw new IOException("packed more than " + Limits.CONTAINER_DEPTH + " layers deep");
        }
        InputStream in = new BufferedInputStream(new Metered(source, depth > 0));
        byte[] magic = peek(in, MAGIC);
        try (InputStream inner = unwrap(in, magic)) {
            if (inner instanceof ArchiveInputStream<?> bundle) {
                return openEach(bundle, where, Layout.folderOf(name), depth + 1);
            }
            if (inner != null) {
                return open(inner, where, name.replaceFirst("(?i)\\.(gz|bz2|xz)$", ""), depth + 1, bundled);
            }
        }
        String head = headOf(in);
        if (head.indexOf('\n') < 0 && head.indexOf('\r') >= 0) {
            in = new ReturnsAsNewlines(in);
            head = head.replace('\r', '\n');
        }
        return visitor.visit(new FileEntry(where, name, file.baseUrl(), head, in, bundled, stored));
    }

    private boolean openEach(ArchiveInputStream<?> bundle, String where, String folder, int depth) throws IOException {
        for (ArchiveEntry entry = nextOf(bundle); entry != null; entry = nextOf(bundle)) {
            String name = Arrays.stream(entry.getName().split("[/\\\\]"))
                    .filter(part -> !part.matches("\\.{0,2}"))
                    .collect(Collectors.joining("/"));
            try {
                if (!entry.isDirectory()
                        && !Layout.isAttachment(name)
                        && !open(bundle, where + "!" + name, folder + name, depth, true)) {
                    return false;
                }
            } catch (IOException e) {
                requireAllowance();
                visitor.failed(where + "!" + name, e);
            }
        }
        return true;
    }

    /** The library meets some damage with unchecked exceptions. */
    private static @Nullable ArchiveEntry nextOf(ArchiveInputStream<?> bundle) throws IOException {
        try {
            return bundle.getNextEntry();
        } catch (RuntimeException e) {
            throw new IOException("damaged", e);
        }
    }

    /** What lies one layer further in; null for a plain file. */
    private static @Nullable InputStream unwrap(InputStream in, byte[] magic) throws IOException {
        if (GzipCompressorInputStream.matches(magic, magic.length)) {
            return new GZIPInputStream(new NeverDry(in), HEAD);
        }
        if (BZip2CompressorInputStream.matches(magic, magic.length)) {
            return new BZip2CompressorInputStream(in, true);
        }
        if (XZCompressorInputStream.matches(magic, magic.length)) {
            return new XZInputStream(in, XZ_MEMORY_KB);
        }
        if (ZipArchiveInputStream.matches(magic, magic.length)) {
            return new ZipArchiveInputStream(in, "UTF-8", true, true);
        }
        if (TarArchiveInputStream.matches(magic, magic.length)) {
            return new TarArchiveInputStream(in, "UTF-8");
        }
        in.mark(MAGIC);
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        if (!marked.hasBOM()) {
            in.reset();
            return null;
        }
        return marked.hasBOM(ByteOrderMark.UTF_8)
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, marked.getBOMCharsetName()))
                        .setCharset(UTF_8)
                        .get();
    }

    static String headOf(InputStream in) throws IOException {
        return new String(peek(in, HEAD), ISO_8859_1);
    }

    /** A stream that breaks off still shows what it has; the fault comes again when it is read. */
    private static byte[] peek(InputStream in, int length) throws IOException {
        byte[] head = new byte[length];
        int filled = 0;
        in.mark(length);
        try {
            for (int n = 0; n >= 0 && filled < length; n = in.read(head, filled, length - filled)) {
                filled += n;
            }
        } catch (IOException e) {
            if (filled == 0) {
                throw e;
            }
        }
        in.reset();
        return Arrays.copyOf(head, filled);
    }

    private void requireAllowance() throws IOException {
        if (unpacked > allowance) {
            throw new IOException(
                    "unpacks to more than " + allowance / Limits.MEGABYTE + " MB, the limit for a file of its size");
        }
    }

    /** Counts what is unpacked, repeats a fault, and leaves its source open for the next entry. */
    private final class Metered extends InputStream {

        private final InputStream source;
        private final boolean counted;
        private @Nullable IOException fault;

        Metered(InputStream source, boolean counted) {
            this.source = source;
            this.counted = counted;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            if (fault != null) {
                throw fault;
            }
            try {
                int n = source.read(into, offset, length);
                unpacked += counted ? Math.max(n, 0) : 0;
                requireAllowance();
                return n;
            } catch (IOException e) {
                fault = e;
                throw e;
            } catch (RuntimeException e) {
                fault = new IOException("damaged", e);
                throw fault;
            }
        }
    }

    /** The JDK looks for a further gzip member only while bytes are "available", which an unpacking stream may deny. */
    private static final class NeverDry extends FilterInputStream {

        NeverDry(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }
    }

    /** The line ends of classic Mac OS. */
    private static final class ReturnsAsNewlines extends FilterInputStream {

        ReturnsAsNewlines(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            int b = super.read();
            return b == '\r' ? '\n' : b;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int n = super.read(into, offset, length);
            for (int i = offset; i < offset + n; i++) {
                into[i] = into[i] == '\r' ? (byte) '\n' : into[i];
            }
            return n;
        }
    }
}
