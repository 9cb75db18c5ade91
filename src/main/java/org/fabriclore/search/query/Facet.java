package org.fabriclore.search.query;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Field;
import org.jspecify.annotations.Nullable;

/** A way to narrow a search. */
public enum Facet {
    HCA(Field.HCA, "HCA", FactKind.HCA),
    OFED(Field.OFED, "OFED", FactKind.OFED),
    DISTRO(Field.DISTRO, "Distro", FactKind.DISTRO),
    ERROR(Field.ERROR, "Error", null),
    STATUS(Field.STATUS, "Status", null),
    MPI(Field.MPI, "MPI", FactKind.MPI),
    DRIVER(Field.DRIVER, "Driver", FactKind.DRIVER),
    KIND(Field.KIND, "Kind", null),
    LIST(Field.LIST, "List", null),
    YEAR(Field.YEAR, "Year", null);

    private final Field field;
    private final String label;
    private final @Nullable FactKind fact;

    Facet(Field field, String label, @Nullable FactKind fact) {
        this.field = field;
        this.label = label;
        this.fact = fact;
    }

    public static Optional<Facet> named(String key) {
        return Stream.of(values()).filter(facet -> facet.key().equals(key)).findFirst();
    }

    /** The facet that facts of this kind feed, if any. */
    public static Optional<Facet> of(FactKind kind) {
        return Stream.of(values()).filter(facet -> facet.fact == kind).findFirst();
    }

    /** The name in addresses, options and JSON. */
    @JsonValue
    public String key() {
        return field.key();
    }

    public String label() {
        return label;
    }

    public Field field() {
        return field;
    }

    /** Whether its values carry versions, and so lie below one another. */
    public boolean nests() {
        return this == OFED || this == DISTRO || this == MPI;
    }

    /** The values that this one counts under, broadest first and ending with itself. */
    public List<String> lineage(String value, Vocabulary vocabulary) {
        return fact == null ? List.of(value) : vocabulary.lineage(fact, value);
    }

    /** The indexed value that a typed one means. Throws {@link BadRequest} where it cannot mean any. */
    public String valueMeant(String typed, Vocabulary vocabulary) {
        String text = typed.strip();
        return switch (this) {
            case ERROR -> Failures.idOf(text).orElse(text);
            case STATUS -> BadRequest.choice(key(), text, Status.class).key();
            case KIND -> BadRequest.choice(key(), text, ThreadKind.class).key();
            case YEAR -> Integer.toString(BadRequest.number(key(), text, 0, 9999));
            default -> fact == null ? text : vocabulary.canonical(fact, text);
        };
    }
}
