/** Judges a thread: what kind it is, whether it was solved, and by which mail. */
@NullMarked
package org.fabriclore.extract.answers;

import org.jspecify.annotations.NullMarked;
