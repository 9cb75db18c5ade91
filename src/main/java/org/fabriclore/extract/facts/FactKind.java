package org.fabriclore.extract.facts;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a fact is about. */
public enum FactKind {
    HCA("HCA"),
    DRIVER("Driver"),
    OFED("OFED"),
    DISTRO("Distro"),
    MPI("MPI"),
    KERNEL("Kernel"),
    FIRMWARE("Firmware"),
    LINK_LAYER("Link layer"),
    RATE("Rate"),
    SCHEDULER("Scheduler"),
    LUSTRE("Lustre"),
    UCX("UCX"),
    RDMA_CORE("rdma-core"),
    SETTING("Setting");

    private final String label;

    FactKind(String label) {
        this.label = label;
    }

    /** The name in JSON, in filters and in vocabulary files. */
    @JsonValue
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The name shown to people. */
    public String label() {
        return label;
    }

    /** Whether values of this kind carry versions, and so nest. */
    public boolean versioned() {
        return switch (this) {
            case HCA, DRIVER, LINK_LAYER, RATE, SETTING -> false;
            default -> true;
        };
    }

    /** Whether a value names a product, and so means the same wherever it stands. */
    public boolean namesProduct() {
        return !nameless() && this != LINK_LAYER;
    }

    /** A value as it stands in a sentence: "ConnectX-5", but "kernel 5.15". */
    public String spoken(String value) {
        return nameless() ? key() + " " + value : value;
    }

    /** Whether a value is the version alone, because the kind already says of what. */
    boolean nameless() {
        return this == KERNEL || this == FIRMWARE;
    }
}
