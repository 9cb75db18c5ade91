package org.fabriclore.extract;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.mail.MailLink;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/** Finds where a mail's author points at other mail. */
final class CitedMail {

    /** Of the lines that belong to a patch, only these point at mail; the others name people and change code. */
    private static final Pattern LINKING_TRAILER = Pattern.compile("(?m)^(?:Closes|Link|Fixes): .*");

    private CitedMail() {}

    static List<MailLink> in(Body body) {
        Set<MailLink> links = new LinkedHashSet<>();
        // Trailers stand before the hunks, which are most of a kernel list's text.
        int firstHunk = body.text().indexOf("\n@@ ");
        for (Block block : body.blocks()) {
            if (block.zone() == Zone.PATCH) {
                LINKING_TRAILER
                        .matcher(body.text())
                        .region(
                                block.start(),
                                firstHunk >= block.start() ? Math.min(firstHunk, block.end()) : block.end())
                        .results()
                        .forEach(trailer -> links.addAll(MailLink.allIn(trailer.group())));
            } else if (block.zone() != Zone.QUOTE && block.zone() != Zone.FOOTER) {
                links.addAll(MailLink.allIn(body.textOf(block)));
            }
        }
        return List.copyOf(links);
    }
}
