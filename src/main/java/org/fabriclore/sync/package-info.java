/** Mirrors web archives and git repositories into the corpus, politely and so that any run can be broken off. */
@NullMarked
package org.fabriclore.sync;

import org.jspecify.annotations.NullMarked;
