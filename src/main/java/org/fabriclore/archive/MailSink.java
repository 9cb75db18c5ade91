package org.fabriclore.archive;

import org.fabriclore.mail.Copy;

/** Takes what a reading finds. An exception thrown here ends the reading and reaches its caller. */
public interface MailSink {

    void mail(Copy copy);

    /** A file, or a part of one, could not be read. */
    void skipped(String where, String reason);
}
