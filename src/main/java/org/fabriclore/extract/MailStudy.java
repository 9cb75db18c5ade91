package org.fabriclore.extract;

import java.util.List;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.setups.Setup;
import org.fabriclore.mail.MailLink;
import org.fabriclore.text.Body;
import org.fabriclore.thread.ThreadedMail;

/**
 * What was found in one mail. Spans lie in {@code passage}.
 *
 * @param byAsker whether its author started the thread
 * @param facts every mention
 * @param ownFacts those that describe what its author runs
 */
public record MailStudy(
        ThreadedMail threaded,
        Body body,
        Passage passage,
        boolean byAsker,
        List<Fact> facts,
        List<Fact> ownFacts,
        List<Setup> setups,
        List<Failure> failures,
        List<MailLink> links) {

    public String key() {
        return threaded.key();
    }
}
