/** The JSON API. */
@NullMarked
package org.fabriclore.web.api;

import org.jspecify.annotations.NullMarked;
