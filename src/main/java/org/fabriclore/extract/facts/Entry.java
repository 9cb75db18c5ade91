package org.fabriclore.extract.facts;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.rules.Rule;
import org.jspecify.annotations.Nullable;

/**
 * One section of a vocabulary file. What it does not set it takes from its parent: the first section of the same name,
 * or else the section that names only the kind.
 */
final class Entry {

    private final FactKind kind;
    private final String name;
    private final Map<Key, String> values;
    private final Map<Key, WindowedPattern> cues = new EnumMap<>(Key.class);
    private final @Nullable Entry parent;

    Entry(FactKind kind, String name, Map<Key, String> values, @Nullable Entry parent) {
        this.kind = kind;
        this.name = name;
        this.values = new EnumMap<>(values);
        this.parent = parent;
        for (Map.Entry<Key, String> line : values.entrySet()) {
            Key key = line.getKey();
            if (key.isExpression()) {
                cues.put(
                        key,
                        key == Key.NOT_PRECEDED_BY
                                ? WindowedPattern.behind(line.getValue())
                                : new WindowedPattern(line.getValue()));
            }
        }
    }

    FactKind kind() {
        return kind;
    }

    String name() {
        return name;
    }

    /** Empty where neither this entry nor a parent sets the key. */
    String text(Key key) {
        return values.getOrDefault(key, parent == null ? "" : parent.text(key));
    }

    @Nullable
    WindowedPattern cue(Key key) {
        WindowedPattern own = cues.get(key);
        return own != null || parent == null ? own : parent.cue(key);
    }

    /** The items that this entry itself lists; lists are not inherited. */
    List<String> list(Key key) {
        return Rule.split(values.getOrDefault(key, ""));
    }

    Numbering numbering() {
        return Numbering.named(text(Key.NUMBERING));
    }

    boolean accepts(String version) {
        WindowedPattern versions = cue(Key.VERSIONS);
        return versions == null || versions.matches(version);
    }

    /** Whether the words around a name rule it out. A parent's objections hold too. */
    boolean objectsTo(String text, int start, int end) {
        WindowedPattern after = cues.get(Key.NOT_FOLLOWED_BY);
        WindowedPattern before = cues.get(Key.NOT_PRECEDED_BY);
        return (after != null && after.startsAt(text, end))
                || (before != null && before.endsAt(text, start))
                || (parent != null && parent.objectsTo(text, start, end));
    }

    Fact fact(String version, int start, int end) {
        Map<String, String> details = new HashMap<>();
        for (Key key : List.of(Key.VENDOR, Key.ADAPTER)) {
            if (!text(key).isEmpty()) {
                details.put(key.written(), text(key));
            }
        }
        String value = new Release(kind.nameless() ? "" : name, version).value();
        return new Fact(kind, value, start, end, details);
    }
}
