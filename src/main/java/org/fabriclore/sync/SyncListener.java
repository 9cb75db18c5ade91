package org.fabriclore.sync;

/** Hears how a sync goes. */
public interface SyncListener {

    /** Counts volumes or pages. The total grows as further pages are found. */
    void progress(int done, int total, String name);

    /** Something the user should know, and that is no failure: a retry, or a page that the archive has lost. */
    void notice(String message);
}
