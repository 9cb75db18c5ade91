package org.fabriclore.index;

import java.util.Locale;
import org.fabriclore.extract.facts.FactKind;
import org.jspecify.annotations.Nullable;

/** The fields of a thread's search document. They are kept apart, or a long thread would match everything. */
public enum Field {
    SUBJECT(Type.TEXT),
    /** The first mail's own words. */
    QUESTION(Type.TEXT),
    ANSWER(Type.TEXT),
    REPLIES(Type.TEXT),
    PATCHES(Type.TEXT),
    AUTHORS(Type.TEXT),
    /** The error lines. */
    ERRORS(Type.TEXT),
    /** The titles of its errors, which can hold words that the printed lines lack. */
    ERROR_TITLES(Type.TEXT),
    /** Words as spelt, names such as {@code msi_x=0} whole, and the parts of {@code MT26418}. */
    SPELLINGS(Type.TERMS),
    /** Every adapter, stack, distro and MPI that is named, whether or not somebody runs it. */
    MENTIONS(Type.KEYWORD),
    /** The functions in stack traces. */
    FRAMES(Type.TERMS),
    /** Hashes of log lines and stack frames; see {@link ErrorTerms}. */
    LOGS(Type.TERMS),
    /** The hashed wordings of the errors in the first mail. */
    OPENING_ERRORS(Type.TERMS),

    HCA(FactKind.HCA),
    OFED(FactKind.OFED),
    DISTRO(FactKind.DISTRO),
    ERROR(Type.FACET),
    MPI(FactKind.MPI),
    DRIVER(FactKind.DRIVER),
    KERNEL(FactKind.KERNEL),
    FIRMWARE(FactKind.FIRMWARE),
    LINK_LAYER(FactKind.LINK_LAYER),
    STATUS(Type.FACET),
    KIND(Type.FACET),
    LIST(Type.FACET),
    YEAR(Type.FACET);

    /** How a backend indexes a field's values. It never analyses them. */
    public enum Type {
        /** Terms between single spaces, with counts, positions and length norms. No phrase spans two values. */
        TEXT,
        /** Terms between single spaces; only their presence is kept. */
        TERMS,
        /** Each value is one term. */
        KEYWORD,
        /** A keyword that can be counted. */
        FACET
    }

    /** The value of a facet of what people run, in a thread where nobody says. */
    public static final String NOT_STATED = "not stated";

    private final Type type;
    private final @Nullable FactKind fact;

    Field(Type type) {
        this.type = type;
        this.fact = null;
    }

    /** A facet of what the people in a thread run. */
    Field(FactKind fact) {
        this.type = Type.FACET;
        this.fact = fact;
    }

    /** The kind of fact that fills it, if any. */
    public @Nullable FactKind fact() {
        return fact;
    }

    public Type type() {
        return type;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
