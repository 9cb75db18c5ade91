/** The folder of raw archives and the owner's marks: the only source of truth. */
@NullMarked
package org.fabriclore.corpus;

import org.jspecify.annotations.NullMarked;
