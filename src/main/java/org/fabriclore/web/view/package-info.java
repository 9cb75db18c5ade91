/** What templates show, laid out so that they hold no logic. */
@NullMarked
package org.fabriclore.web.view;

import org.jspecify.annotations.NullMarked;
