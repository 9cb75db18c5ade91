package org.fabriclore.sync;

/** What a server said of a file's version, for conditional requests. Either part is empty where it said nothing. */
record Validators(String etag, String modified) {

    static final Validators NONE = new Validators("", "");
}
