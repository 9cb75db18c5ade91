package org.fabriclore.ingest;

/** Hears how far long work has got. Several threads may call. */
public interface Progress {
    Progress SILENT = (stage, done, total) -> {};

    void at(String stage, long done, long total);
}
