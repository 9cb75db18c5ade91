package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Optional;
import org.apache.commons.codec.binary.Base32;
import org.apache.commons.codec.digest.DigestUtils;
import org.fabriclore.corpus.Origin;
import org.fabriclore.mail.Mail;

/** Finds the page of a mail that came without one, from an archive that names its pages by Message-ID. */
public final class MailPages {

    private MailPages() {}

    /** The page of a mail in the corpus file of this name; empty where its archive is of another kind. */
    public static Optional<String> of(Origin origin, String fileName, String messageId) {
        String base = origin.baseUrl();
        // An id that was derived from the content is not known to the archive.
        if (base == null || Mail.isMadeUp(messageId)) {
            return Optional.empty();
        }
        if (MailBundle.hasName(fileName)) {
            return Optional.of(base
                    + URLEncoder.encode(messageId, UTF_8).replace("+", "%20").replace("%40", "@") + "/");
        }
        if (fileName.startsWith(HyperKittySource.EXPORTS) && HyperKittySource.isList(base)) {
            return Optional.of(base + "message/" + new Base32().encodeToString(DigestUtils.sha1(messageId)) + "/");
        }
        return Optional.empty();
    }
}
