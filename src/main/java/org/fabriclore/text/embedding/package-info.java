/** Turns a text into a vector, so that texts can be compared by meaning. */
@NullMarked
package org.fabriclore.text.embedding;

import org.jspecify.annotations.NullMarked;
