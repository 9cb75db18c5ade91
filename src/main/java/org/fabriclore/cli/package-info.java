/** The command line. */
@NullMarked
package org.fabriclore.cli;

import org.jspecify.annotations.NullMarked;
