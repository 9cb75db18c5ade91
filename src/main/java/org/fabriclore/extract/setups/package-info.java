/** Tells which facts describe the writer's own system, and which combinations worked or failed. */
@NullMarked
package org.fabriclore.extract.setups;

import org.jspecify.annotations.NullMarked;
