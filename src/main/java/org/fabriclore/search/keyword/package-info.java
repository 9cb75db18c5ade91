/** Keyword search, and suggestions while typing. */
@NullMarked
package org.fabriclore.search.keyword;

import org.jspecify.annotations.NullMarked;
