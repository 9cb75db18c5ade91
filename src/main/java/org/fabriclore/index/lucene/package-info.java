/** The embedded search backend. */
@NullMarked
package org.fabriclore.index.lucene;

import org.jspecify.annotations.NullMarked;
