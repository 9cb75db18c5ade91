/** Bytes to mails: one small reader a format. {@link org.fabriclore.archive.Archives} is the way in. */
@NullMarked
package org.fabriclore.archive;

import org.jspecify.annotations.NullMarked;
