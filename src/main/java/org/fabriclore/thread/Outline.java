package org.fabriclore.thread;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thread's mails and their parents, without their text.
 *
 * @param members the mail that starts it, then the others by date
 */
public record Outline(List<Member> members) {

    /** A mail, and the key of its nearest ancestor in the archive. */
    public record Member(Identity mail, @Nullable String parentKey) {}

    /** The short id of its first mail, so any of its former ids still names one of its mails. */
    public String id() {
        return Identity.shortId(members.get(0).mail().key());
    }
}
