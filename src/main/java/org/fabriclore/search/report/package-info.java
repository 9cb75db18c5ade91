/** Answers as plain text, for tickets and assistants. */
@NullMarked
package org.fabriclore.search.report;

import org.jspecify.annotations.NullMarked;
