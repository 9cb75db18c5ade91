package org.fabriclore.thread;

import java.util.List;
import org.fabriclore.mail.Mail;
import org.jspecify.annotations.Nullable;

/**
 * A mail in its place.
 *
 * @param key names it in links and marks; see {@link Identity}
 * @param urls its pages in the original archives
 */
public record ThreadedMail(String key, @Nullable String parentKey, Mail mail, List<String> lists, List<String> urls) {

    public String shortId() {
        return Identity.shortId(key);
    }
}
