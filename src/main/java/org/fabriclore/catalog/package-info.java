/** Parsed mail, thread membership and extracted values, in SQLite. Derived from the corpus. */
@NullMarked
package org.fabriclore.catalog;

import org.jspecify.annotations.NullMarked;
