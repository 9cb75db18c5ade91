package org.fabriclore.extract.checks;

/**
 * A sign of the rule book, seen in a line.
 *
 * @param source the rank or host that a launcher put before the line, or empty
 */
record Sighted(String name, String source, String line) {}
