package org.fabriclore.extract.errors;

import java.util.List;

/** What a well-known error means, and what to look at first. */
public record Advice(String meaning, List<String> checkFirst) {

    public Advice {
        checkFirst = List.copyOf(checkFirst);
    }
}
