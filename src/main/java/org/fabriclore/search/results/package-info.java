/** What a list of results is made of: snippets, facets and links. */
@NullMarked
package org.fabriclore.search.results;

import org.jspecify.annotations.NullMarked;
