/** Analysis, the thread document, the query tree, and the seam to a search backend. */
@NullMarked
package org.fabriclore.index;

import org.jspecify.annotations.NullMarked;
