package org.fabriclore.thread;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A thread with its mail.
 *
 * @param mails the one that starts it, then the others by date
 */
public record MailThread(String id, List<ThreadedMail> mails) {

    /** The thread without some mails, whose replies move up to the nearest ancestor that is left. */
    public MailThread without(Set<String> keys) {
        Map<String, ThreadedMail> removed = new HashMap<>();
        mails.stream().filter(mail -> keys.contains(mail.key())).forEach(mail -> removed.put(mail.key(), mail));
        if (removed.isEmpty()) {
            return this;
        }
        return new MailThread(
                id,
                mails.stream()
                        .filter(mail -> !removed.containsKey(mail.key()))
                        .map(mail -> reparent(mail, removed))
                        .toList());
    }

    private static ThreadedMail reparent(ThreadedMail mail, Map<String, ThreadedMail> removed) {
        String parent = mail.parentKey();
        for (ThreadedMail gone = removed.get(parent); gone != null; gone = removed.get(parent)) {
            parent = gone.parentKey();
        }
        return new ThreadedMail(mail.key(), parent, mail.mail(), mail.lists(), mail.urls());
    }
}
