/** Splits a body into own prose, quotes, logs, patches, signatures and list footers. */
@NullMarked
package org.fabriclore.text;

import org.jspecify.annotations.NullMarked;
