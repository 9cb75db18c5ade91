package org.fabriclore.extract.errors;

import org.fabriclore.mail.Digests;

/** What a failure is called: the signature for machines, the title for people. */
record Name(String signature, String title) {

    static final int ID_LENGTH = 12;
    private static final int LONGEST = 140;

    /** A name whose signature reads well enough to be its title. */
    static Name of(String text) {
        String signature = text;
        if (text.length() > LONGEST) {
            int space = text.lastIndexOf(' ', LONGEST);
            signature = text.substring(0, space > LONGEST / 2 ? space : LONGEST);
        }
        return new Name(signature, signature);
    }

    String id() {
        return Digests.hex(signature, ID_LENGTH);
    }
}
