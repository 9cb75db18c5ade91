/** Mirrors web archives into the corpus, politely and so that any run can be broken off. */
@NullMarked
package org.fabriclore.sync;

import org.jspecify.annotations.NullMarked;
