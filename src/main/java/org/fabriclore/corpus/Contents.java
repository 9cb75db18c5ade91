package org.fabriclore.corpus;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Tells a grown archive file from a different one. */
final class Contents {

    private static final int CHUNK = 1 << 16;

    private Contents() {}

    /** Whether {@code whole} begins with all of {@code part}. Pipermail packs a growing volume anew each night. */
    static boolean startsWith(Path whole, Path part) throws IOException {
        long mismatch = Files.mismatch(whole, part);
        return mismatch < 0 || mismatch == Files.size(part) || startsWithUnpacked(whole, part);
    }

    private static boolean startsWithUnpacked(Path whole, Path part) throws IOException {
        try (InputStream packedWhole = Files.newInputStream(whole);
                InputStream packedPart = Files.newInputStream(part);
                InputStream wholeText = new GZIPInputStream(packedWhole, CHUNK);
                InputStream partText = new GZIPInputStream(packedPart, CHUNK)) {
            for (byte[] chunk = partText.readNBytes(CHUNK); chunk.length > 0; chunk = partText.readNBytes(CHUNK)) {
                if (!Arrays.equals(chunk, wholeText.readNBytes(chunk.length))) {
                    return false;
                }
            }
            return true;
        } catch (ZipException | EOFException notGzip) {
            return false;
        }
    }
}
