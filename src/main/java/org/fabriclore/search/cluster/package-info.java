/** Sets a paste's own cluster beside the archive: the faults in its state, and how its system compares. */
@NullMarked
package org.fabriclore.search.cluster;

import org.jspecify.annotations.NullMarked;
