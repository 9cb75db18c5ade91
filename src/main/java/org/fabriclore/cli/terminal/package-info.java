/** Text for people at a terminal, or for a pipe. */
@NullMarked
package org.fabriclore.cli.terminal;

import org.jspecify.annotations.NullMarked;
