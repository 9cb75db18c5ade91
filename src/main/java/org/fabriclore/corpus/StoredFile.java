package org.fabriclore.corpus;

import java.nio.file.Path;

/**
 * A raw archive file in the corpus.
 *
 * @param name its path below the folder or address that it came from, with {@code /} between the parts
 * @param stamp changes whenever the content does
 */
public record StoredFile(Origin origin, String name, Path path, long bytes, String stamp) {}
