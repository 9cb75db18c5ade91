package org.fabriclore.index;

import java.util.HashSet;
import java.util.Set;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.errors.Failure;

/** What of a thread's errors is indexed, for the error facet and for matching pastes. */
final class ErrorTerms {

    private ErrorTerms() {}

    static void add(ThreadStudy study, ThreadDocument.Fields fields) {
        Set<String> seen = new HashSet<>();
        for (MailStudy mail : study.mails()) {
            for (Failure failure : mail.failures()) {
                if (!failure.fallout()) {
                    fields.keyword(Field.ERROR, failure.id());
                }
                if (seen.add(failure.id())) {
                    fields.text(Field.ERRORS, failure.line());
                }
                fields.terms(Field.FRAMES, String.join(" ", failure.frames()));
            }
        }
    }
}
