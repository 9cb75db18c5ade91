/** The one service behind the web pages, the JSON API and the command line. */
@NullMarked
package org.fabriclore.search;

import org.jspecify.annotations.NullMarked;
