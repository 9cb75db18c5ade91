package org.fabriclore.archive;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file to read.
 *
 * @param path on any file system
 * @param name its path below the ingested folder or the base address, with {@code /} between the parts
 * @param baseUrl the address that {@code name} is below, ending in a slash
 */
public record ArchiveFile(Path path, String name, @Nullable String baseUrl) {}
