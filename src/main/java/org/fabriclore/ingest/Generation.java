package org.fabriclore.ingest;

import java.nio.file.Path;

/** One catalogue and one search index, in a folder below {@code index/}. */
public record Generation(Path folder, Recipe recipe) {}
