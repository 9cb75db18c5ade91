package org.fabriclore.extract.facts;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entries, arranged for look-up. The trie is built only once a text is read. */
final class Lexicon {

    private final List<Entry> entries;
    private final Map<String, Entry> byName = new HashMap<>();
    private volatile @Nullable SpellingTrie trie;

    Lexicon(List<Entry> entries) {
        this.entries = List.copyOf(entries);
        for (Entry entry : entries) {
            byName.putIfAbsent(key(entry.kind(), entry.name()), entry);
        }
    }

    List<Entry> entries() {
        return entries;
    }

    /** The first entry of that name, in any case. */
    @Nullable
    Entry entry(FactKind kind, String name) {
        return byName.get(key(kind, name));
    }

    SpellingTrie trie() {
        SpellingTrie built = trie;
        if (built == null) {
            built = new SpellingTrie(entries);
            trie = built;
        }
        return built;
    }

    private static String key(FactKind kind, String name) {
        return kind.name().concat(" ").concat(name.toLowerCase(Locale.ROOT));
    }
}
