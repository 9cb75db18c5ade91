/** Finds the errors in a text, and names each so that the same failure on another machine has the same name. */
@NullMarked
package org.fabriclore.extract.errors;

import org.jspecify.annotations.NullMarked;
