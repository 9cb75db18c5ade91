package org.fabriclore.extract.facts;

/** A fact with the entry that found it, which later steps consult. */
record Mention(Entry entry, Fact fact) {}
