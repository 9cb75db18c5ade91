/** Ranks threads for a question, by its words and its meaning together. */
@NullMarked
package org.fabriclore.search.meaning;

import org.jspecify.annotations.NullMarked;
