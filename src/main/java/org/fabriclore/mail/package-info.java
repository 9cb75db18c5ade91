/** Immutable records of mail. Depends on nothing. */
@NullMarked
package org.fabriclore.mail;

import org.jspecify.annotations.NullMarked;
