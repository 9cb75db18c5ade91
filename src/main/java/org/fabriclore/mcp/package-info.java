/** Serves the library to assistants by the Model Context Protocol. */
@NullMarked
package org.fabriclore.mcp;

import org.jspecify.annotations.NullMarked;
