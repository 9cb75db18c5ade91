/** Borrows the current index for one request. */
@NullMarked
package org.fabriclore.search.snapshot;

import org.jspecify.annotations.NullMarked;
