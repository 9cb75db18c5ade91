package org.fabriclore.sync;

/** There is no point in asking this archive for anything more. Faults of the own disk are IOExceptions instead. */
final class SiteFailure extends Exception {

    private static final long serialVersionUID = 1L;

    SiteFailure(String reason) {
        super(reason);
    }
}
