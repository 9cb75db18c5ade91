package org.fabriclore.search.query;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Field;

/**
 * A way to narrow a search. Options, query fields, filters in addresses, panels, suggestions and help all come from
 * these rows. A row gives the indexed field, the label, the place in the side bar, an example value and the help text.
 */
public enum Facet {
    HCA(Field.HCA, "HCA", 20, "ConnectX-5", "Adapter family"),
    OFED(Field.OFED, "OFED", 30, "OFED 1.4", "Driver stack"),
    DISTRO(Field.DISTRO, "Distro", 40, "SLES", "Linux distribution"),
    ERROR(Field.ERROR, "Error", 50, "IBV_WC_RETRY_EXC_ERR", "An error's text or id"),
    STATUS(Field.STATUS, "Status", 10, "solved", "Status: solved, suggested or open"),
    MPI(Field.MPI, "MPI", 70, "Open MPI 1.3", "MPI library"),
    DRIVER(Field.DRIVER, "Driver", 80, "mlx4", "Kernel driver"),
    KIND(Field.KIND, "Kind", 90, "problem", "Kind: problem, patch, announcement or discussion"),
    LIST(Field.LIST, "List", 100, "ompi-users", "Mailing list"),
    YEAR(Field.YEAR, "Year", 60, "2009", "The year in which the thread began"),
    KERNEL(Field.KERNEL, "Kernel", 82, "5.15", "Linux kernel"),
    FIRMWARE(Field.FIRMWARE, "Firmware", 84, "16.27", "The adapter's firmware"),
    LINK_LAYER(Field.LINK_LAYER, "Link layer", 86, "RoCE", "Link layer: InfiniBand, or Ethernet with RoCE and iWARP");

    private final Field field;
    private final String label;
    private final int place;
    private final String example;
    private final String help;

    Facet(Field field, String label, int place, String example, String help) {
        this.field = field;
        this.label = label;
        this.place = place;
        this.example = example;
        this.help = help;
    }

    public static List<Facet> inPanelOrder() {
        return Stream.of(values())
                .sorted(Comparator.comparingInt(facet -> facet.place))
                .toList();
    }

    /** These, then the facets of what people run. */
    public static List<Facet> ofSystemsAfter(Facet... others) {
        return Stream.concat(Stream.of(others), Stream.of(values()).filter(Facet::isOfSystem))
                .toList();
    }

    public static Optional<Facet> named(String key) {
        return Stream.of(values()).filter(facet -> facet.key().equals(key)).findFirst();
    }

    /** The facet that facts of this kind feed, if any. */
    public static Optional<Facet> of(FactKind kind) {
        return Stream.of(values()).filter(facet -> facet.field.fact() == kind).findFirst();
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

    public String example() {
        return example;
    }

    public String help() {
        return help + (nests() ? ". A version includes those below it." : ".");
    }

    /** Whether it says what people run, which most threads do not. */
    public boolean isOfSystem() {
        return field.fact() != null;
    }

    /** Whether its values carry versions, and so lie below one another. */
    public boolean nests() {
        return field.fact() != null && field.fact().versioned();
    }

    /** The values that this one counts under, broadest first and ending with itself. */
    public List<String> lineage(String value, Vocabulary vocabulary) {
        return field.fact() == null ? List.of(value) : vocabulary.lineage(field.fact(), value);
    }

    /** The indexed value that a typed one means. Throws {@link BadRequest} where it cannot mean any. */
    public String valueMeant(String typed, Vocabulary vocabulary) {
        String text = typed.strip();
        return switch (this) {
            case ERROR -> Failures.idOf(text).orElse(text);
            case STATUS -> BadRequest.choice(key(), text, Status.class).key();
            case KIND -> BadRequest.choice(key(), text, ThreadKind.class).key();
            case YEAR -> Integer.toString(BadRequest.number(key(), text, 0, 9999));
            default -> field.fact() == null ? text : vocabulary.canonical(field.fact(), text);
        };
    }
}
