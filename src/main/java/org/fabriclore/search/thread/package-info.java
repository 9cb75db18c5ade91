/** One thread as it is shown, cited and exported. */
@NullMarked
package org.fabriclore.search.thread;

import org.jspecify.annotations.NullMarked;
