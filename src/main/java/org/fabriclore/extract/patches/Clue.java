package org.fabriclore.extract.patches;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.mail.Digests;
import org.fabriclore.mail.MailLink;
import org.fabriclore.mail.Subject;

/** Something that a report and a patch, or two versions of a patch, can have in common. */
record Clue(Kind kind, String value) {

    enum Kind {
        /** A mail, by its Message-ID or its page. */
        MAIL,
        /** A tracker's or a robot's id. */
        BUG,
        /** A commit that a report blames and a patch fixes. */
        COMMIT,
        TRACE,
        TITLE,
        DIFF
    }

    private static final int FRAMES = 4;
    private static final int FEWEST_FRAMES = 3;

    static Clue of(MailLink link) {
        return new Clue(Kind.MAIL, link.key());
    }

    static Clue ofTitle(String subject) {
        return new Clue(Kind.TITLE, Subject.parse(subject).key());
    }

    /** One for each error that has a stack trace: its innermost functions. */
    static Stream<Clue> ofTraces(List<Failure> failures) {
        return failures.stream()
                .filter(error -> !error.fallout() && error.frames().size() >= FEWEST_FRAMES)
                .map(error -> new Clue(
                        Kind.TRACE, error.frames().stream().limit(FRAMES).collect(Collectors.joining(" "))));
    }

    long hash() {
        return Long.parseLong(Digests.hex(kind + value, 15), 16);
    }
}
