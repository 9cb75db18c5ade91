/** The pipeline from files to corpus, catalogue and search index. */
@NullMarked
package org.fabriclore.ingest;

import org.jspecify.annotations.NullMarked;
