/** The HTTP server. */
@NullMarked
package org.fabriclore.web;

import org.jspecify.annotations.NullMarked;
