/** What the pages and the API share: the site, request parameters and failures. */
@NullMarked
package org.fabriclore.web.http;

import org.jspecify.annotations.NullMarked;
