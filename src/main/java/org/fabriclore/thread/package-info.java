/** Copies to mails, and mails to threads. The result never depends on the order of arrival. */
@NullMarked
package org.fabriclore.thread;

import org.jspecify.annotations.NullMarked;
