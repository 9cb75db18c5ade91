/** Finds the threads that report the errors in a pasted text. */
@NullMarked
package org.fabriclore.search.paste;

import org.jspecify.annotations.NullMarked;
