package org.fabriclore.text;

/**
 * A run of whole lines of one zone.
 *
 * @param start offset of its first character in the body
 * @param end offset just past its last line end
 * @param line number of its first line, from 1
 */
public record Block(Zone zone, int start, int end, int line) {}
