/** Finds adapters, software versions and settings in text, from a vocabulary kept in data files. */
@NullMarked
package org.fabriclore.extract.facts;

import org.jspecify.annotations.NullMarked;
