/** Finds faults in what ibstat, ulimit, perfquery and their like printed. */
@NullMarked
package org.fabriclore.extract.checks;

import org.jspecify.annotations.NullMarked;
