package org.fabriclore.ingest;

/** Hears how far long work has got. Several threads may call. */
public interface Progress {
    Progress SILENT = (stage, done, total) -> {};

    void at(String stage, long done, long total);

    /** Work that nobody asked for is about to begin, and the user should know why. */
    default void explain(String why) {}
}
