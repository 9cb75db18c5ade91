package org.fabriclore.corpus;

import java.util.List;
import java.util.Objects;

/**
 * A list that {@code sync} knows.
 *
 * @param urls the archives that together hold its mail
 * @param aliases other names of the list, from subject tags and List-Ids, in lower case with hyphens for spaces
 */
public record KnownList(String name, List<String> urls, List<String> aliases) {

    public KnownList {
        Objects.requireNonNull(name, "a list has no name");
        urls = List.copyOf(urls);
        aliases = List.copyOf(aliases);
    }
}
