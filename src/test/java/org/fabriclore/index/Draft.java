package org.fabriclore.index;

import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Builds a search document whose values are terms already. */
public final class Draft {

    private final String id;
    private final Map<Field, List<String>> fields = new EnumMap<>(Field.class);
    private Instant started;
    private long revision;
    private int topic;

    private Draft(String id) {
        this.id = id;
    }

    public static Draft thread(String id) {
        return new Draft(id);
    }

    public static Instant newYear(int year) {
        return Instant.parse(year + "-01-01T00:00:00Z");
    }

    public Draft with(Field field, String... values) {
        fields.put(field, List.of(values));
        return this;
    }

    public Draft in(int year) {
        started = newYear(year);
        return this;
    }

    public Draft revision(long revision) {
        this.revision = revision;
        return this;
    }

    public Draft topic(int topic) {
        this.topic = topic;
        return this;
    }

    public ThreadDocument build() {
        return new ThreadDocument(id, revision, started, topic, fields);
    }
}
