/** Requests, and the way from typed words to a query tree. */
@NullMarked
package org.fabriclore.search.query;

import org.jspecify.annotations.NullMarked;
