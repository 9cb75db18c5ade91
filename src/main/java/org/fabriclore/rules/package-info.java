/** The rule book: the phrases, patterns and tables that text is read by, in one syntax. */
@NullMarked
package org.fabriclore.rules;

import org.jspecify.annotations.NullMarked;
