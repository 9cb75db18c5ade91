package org.fabriclore.sync;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.HomeException;
import org.fabriclore.corpus.KnownList;
import org.fabriclore.corpus.KnownLists;
import org.fabriclore.corpus.Origin;

/**
 * The lists that a home can sync: the catalogue's, then the owner's.
 *
 * @param onRequest the names of those that are fetched only when they are named
 */
public record SyncPlan(List<KnownList> lists, Set<String> onRequest) {

    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public SyncPlan(List<KnownList> lists) {
        this(lists, Set.of());
    }

    /** The owner's addresses for a list of the catalogue take the place of its own, which may have moved. */
    public static SyncPlan of(Corpus corpus) throws IOException {
        Map<String, KnownList> lists = new LinkedHashMap<>();
        KnownLists.builtIn().forEach(list -> lists.put(list.name(), list));
        for (KnownList own : KnownLists.remembered(corpus)) {
            try {
                Origin unused = new Origin(own.name(), true, null);
                own.urls().forEach(Sync::normalize);
            } catch (IllegalArgumentException e) {
                throw new HomeException(KnownLists.fileOf(corpus) + " is damaged: " + e.getMessage(), e);
            }
            lists.merge(own.name(), own, (known, any) -> new KnownList(own.name(), own.urls(), known.aliases()));
        }
        return new SyncPlan(List.copyOf(lists.values()), KnownLists.onRequest());
    }

    /** For no names, all lists but those on request. Throws IllegalArgumentException, with a message for the user, for an unknown name. */
    public List<KnownList> select(List<String> names) {
        return names.isEmpty()
                ? lists.stream()
                        .filter(list -> !onRequest.contains(list.name()))
                        .toList()
                : names.stream().map(this::named).distinct().toList();
    }

    private KnownList named(String name) {
        return lists.stream()
                .filter(list -> list.name().equalsIgnoreCase(name))
                .findFirst()
                .or(() -> lists.stream()
                        .filter(list -> list.aliases().stream().anyMatch(name::equalsIgnoreCase))
                        .findFirst())
                .orElseThrow(() -> new IllegalArgumentException("No list is called '" + name + "'. Choose from "
                        + lists.stream().map(KnownList::name).collect(Collectors.joining(", "))
                        + ", or give --url and --list."));
    }
}
