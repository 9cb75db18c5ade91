/** What the archive as a whole says about errors and setups. */
@NullMarked
package org.fabriclore.search.knowledge;

import org.jspecify.annotations.NullMarked;
