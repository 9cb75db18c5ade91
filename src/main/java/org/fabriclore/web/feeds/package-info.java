/** What programs other than API clients fetch: feeds, the sitemap and the OpenSearch description. */
@NullMarked
package org.fabriclore.web.feeds;

import org.jspecify.annotations.NullMarked;
