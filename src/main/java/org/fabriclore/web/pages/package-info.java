/** The routes that a browser visits. */
@NullMarked
package org.fabriclore.web.pages;

import org.jspecify.annotations.NullMarked;
