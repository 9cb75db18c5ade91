package org.fabriclore.catalog;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.errors.Failure;

/**
 * An error in one mail.
 *
 * @param line where in the mail it starts
 * @param position of the mail in its thread, from 0
 */
public record Sighting(Failure failure, String mailKey, int line, int position, boolean byAsker) {

    public static List<Sighting> in(ThreadStudy study) {
        List<Sighting> sightings = new ArrayList<>();
        for (int position = 0; position < study.mails().size(); position++) {
            MailStudy mail = study.mails().get(position);
            for (Failure failure : mail.failures()) {
                int line = mail.passage().lineOf(failure.start());
                sightings.add(new Sighting(failure, mail.key(), line, position, mail.byAsker()));
            }
        }
        return sightings;
    }
}
