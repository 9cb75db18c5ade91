/** Reads patches and the replies to them, and joins reports to the patches that fix them. */
@NullMarked
package org.fabriclore.extract.patches;

import org.jspecify.annotations.NullMarked;
