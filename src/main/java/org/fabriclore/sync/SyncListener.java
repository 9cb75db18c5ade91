package org.fabriclore.sync;

/** Hears how a sync goes. */
public interface SyncListener {

    /** Counts volumes, pages or mails. The total grows as further pages are found. */
    void progress(int done, int total, String name);

    /** How much of the current download has come. Its size is often not known. */
    default void received(long bytes) {}

    /** Something the user should know, and that is no failure: a retry, or a page that the archive has lost. */
    void notice(String message);
}
