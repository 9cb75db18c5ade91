package org.fabriclore.search.results;

import java.util.List;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.facts.FactKind;

/** A thread's system beside that of a paste, in the kinds of fact that both state. */
public record SystemComparison(List<ThreadCard.Tag> systemSame, List<Difference> systemDiffers) {

    public record Difference(FactKind kind, String yours, String theirs) {}

    /** What is the same, on one line. */
    public String same() {
        return String.join(
                ", ",
                systemSame.stream().map(tag -> tag.kind().spoken(tag.value())).toList());
    }

    /** What they run instead, on one line. */
    public String differences() {
        return String.join(
                ", ",
                systemDiffers.stream()
                        .map(other -> other.kind().spoken(other.theirs()) + " (yours: " + other.yours() + ")")
                        .toList());
    }
}
