/** Pure functions from text to facts, setups, error signatures and answers. */
@NullMarked
package org.fabriclore.extract;

import org.jspecify.annotations.NullMarked;
