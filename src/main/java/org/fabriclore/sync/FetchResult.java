package org.fabriclore.sync;

import java.net.URI;
import java.util.Optional;

/**
 * What became of the wish for one file.
 *
 * @param reason empty where the file is here
 * @param target where a redirect leads that was not followed
 */
record FetchResult(Status status, String reason, Optional<URI> target) {

    static final FetchResult HERE = new FetchResult(Status.HERE, "");

    enum Status {
        HERE,
        /** The site does not have it. */
        MISSING,
        /** The site does not hand it out, which may pass. */
        REFUSED,
        /** Not to be taken, by robots.txt or for its size. */
        BARRED,
        EMPTY,
        /** Something came, but of another kind. */
        OTHER,
        MOVED,
        FAILED
    }

    FetchResult(Status status, String reason) {
        this(status, reason, Optional.empty());
    }

    static FetchResult of(Reply reply) {
        if (reply instanceof Reply.Absent absent) {
            return new FetchResult(absent.status(), absent.reason());
        }
        if (reply instanceof Reply.Moved moved) {
            return new FetchResult(
                    Status.MOVED, "redirects to " + moved.target().toASCIIString(), Optional.of(moved.target()));
        }
        return reply instanceof Reply.Trouble trouble ? new FetchResult(Status.FAILED, trouble.reason()) : HERE;
    }

    boolean isHere() {
        return status == Status.HERE;
    }

    /** Whether the next sync would be told the same. */
    boolean isAbsentForGood() {
        return status == Status.MISSING || status == Status.BARRED || status == Status.EMPTY;
    }

    boolean isAbsent() {
        return isAbsentForGood() || status == Status.REFUSED;
    }
}
