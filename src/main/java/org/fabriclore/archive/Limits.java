package org.fabriclore.archive;

/** How much a reader takes on. Whatever lies past a limit is reported, and stays in its file. */
final class Limits {

    static final int MEGABYTE = 1 << 20;

    /** One mail or page, attachments included. */
    static final int MAIL_BYTES = 50 * MEGABYTE;

    /** One header field; the rest of it is not read. */
    static final int FIELD_BYTES = MEGABYTE;

    static final int FIELDS = 2000;
    static final int MIME_DEPTH = 50;
    static final int MIME_PARTS = 2000;
    static final int CONTAINER_DEPTH = 8;

    /** Mail packs to between a fifth and a fiftieth of its size. */
    static final int UNPACK_RATIO = 200;

    static final long UNPACK_FLOOR = 256L * MEGABYTE;

    static final String TOO_LARGE = "larger than the limit of " + MAIL_BYTES / MEGABYTE + " MB for one mail";

    private Limits() {}
}
