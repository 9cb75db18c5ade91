package org.fabriclore.corpus;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** Tells a grown archive file from a different one. */
final class Contents {

    private static final int CHUNK = 1 << 16;
    private static final int UNPACKER_MEMORY_KB = 128 * 1024;
    private static final Set<String> PACKINGS =
            Set.of(CompressorStreamFactory.GZIP, CompressorStreamFactory.BZIP2, CompressorStreamFactory.XZ);

    private Contents() {}

    /** Whether {@code whole} begins with all of {@code part}. Pipermail packs a growing volume anew each night. */
    static boolean startsWith(Path whole, Path part) throws IOException {
        long mismatch = Files.mismatch(whole, part);
        return mismatch < 0 || mismatch == Files.size(part) || startsWithUnpacked(whole, part);
    }

    private static boolean startsWithUnpacked(Path whole, Path part) throws IOException {
        try (InputStream packedWhole = Files.newInputStream(whole);
                InputStream packedPart = Files.newInputStream(part);
                InputStream wholeText = unpacked(packedWhole);
                InputStream partText = unpacked(packedPart)) {
            for (byte[] chunk = partText.readNBytes(CHUNK); chunk.length > 0; chunk = partText.readNBytes(CHUNK)) {
                if (!Arrays.equals(chunk, wholeText.readNBytes(chunk.length))) {
                    return false;
                }
            }
            return true;
        } catch (IOException notPackedOrDamaged) {
            return false;
        }
    }

    private static InputStream unpacked(InputStream packed) throws IOException {
        return new CompressorStreamFactory(true, UNPACKER_MEMORY_KB)
                .createCompressorInputStream(new BufferedInputStream(packed, CHUNK), PACKINGS);
    }
}
