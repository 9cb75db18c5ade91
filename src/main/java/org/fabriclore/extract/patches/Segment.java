package org.fabriclore.extract.patches;

/**
 * A paragraph or a sentence of a mail, between two offsets of its text.
 *
 * @param flat its words as {@link PatchPhrase} reads them
 */
record Segment(int start, int end, String flat) {}
