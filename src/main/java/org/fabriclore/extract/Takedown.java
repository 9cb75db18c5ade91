package org.fabriclore.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.mail.Mail;
import org.fabriclore.text.Quotable;
import org.fabriclore.thread.MailThread;
import org.fabriclore.thread.ThreadedMail;

/** Applies the owner's hide marks to a thread. Whatever shows a mail's text has to get it from here. */
public final class Takedown {
    private Takedown() {}

    /** The thread as readers may see it. */
    public static MailThread shown(MailThread whole, MarkState marks) {
        return withoutQuotes(whole, marks.unquoted()).without(marks.hidden());
    }

    /** How many of the mails that are shown quote this one. */
    public static long quoting(MailThread whole, String key, MarkState marks) {
        MailThread now = withoutQuotes(whole, marks.unquoted());
        List<ThreadedMail> then = withoutQuotes(now, Set.of(key)).mails();
        return IntStream.range(0, then.size())
                .filter(i -> !marks.hidden().contains(then.get(i).key())
                        && !then.get(i).equals(now.mails().get(i)))
                .count();
    }

    /** All its mail, with the quotes of those with these keys blanked. */
    static MailThread withoutQuotes(MailThread whole, Set<String> keys) {
        List<ThreadedMail> mails = new ArrayList<>(whole.mails());
        for (int position = 0; position < mails.size(); position++) {
            ThreadedMail source = whole.mails().get(position);
            if (keys.contains(source.key())) {
                Quotable words = new Quotable(MailText.of(source.mail()));
                for (int other = 0; other < mails.size(); other++) {
                    // A wrong clock can put a reply before its mail.
                    if (other > position || source.key().equals(mails.get(other).parentKey())) {
                        mails.set(other, blanked(mails.get(other), words));
                    }
                }
            }
        }
        return new MailThread(whole.id(), mails);
    }

    private static ThreadedMail blanked(ThreadedMail reply, Quotable words) {
        Mail mail = reply.mail();
        Mail blanked = new Mail(
                mail.messageId(),
                mail.references(),
                mail.subject(),
                mail.author(),
                mail.date(),
                words.blankedIn(mail.body()),
                mail.attachments());
        return new ThreadedMail(reply.key(), reply.parentKey(), blanked, reply.lists(), reply.urls());
    }
}
