/** The search backend for an OpenSearch cluster. */
@NullMarked
package org.fabriclore.index.opensearch;

import org.jspecify.annotations.NullMarked;
