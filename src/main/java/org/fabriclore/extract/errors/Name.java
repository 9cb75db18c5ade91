package org.fabriclore.extract.errors;

import org.fabriclore.mail.Digests;

/** What a failure is called: the signature for machines, the title for people. */
record Name(String signature, String title) {

    static final int ID_LENGTH = 12;

    /** A name whose signature reads well enough to be its title, once its masks are ellipses. */
    static Name of(String signature) {
        return new Name(signature, signature.replace('*', '…'));
    }

    String id() {
        return Digests.hex(signature, ID_LENGTH);
    }
}
