package org.fabriclore.extract;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Mail;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/** A mail's body with its text attachments below it, as one run of numbered lines. */
final class MailText {

    private MailText() {}

    static Body of(Mail mail) {
        Body body = Body.of(mail.body());
        for (Attachment attachment : mail.attachments()) {
            if (attachment.text() != null) {
                body = append(body, "[" + attachment.name().replace('\n', ' ') + "]\n" + attachment.text());
            }
        }
        return body;
    }

    private static Body append(Body body, String attachment) {
        String above = body.text();
        List<Block> blocks = new ArrayList<>(body.blocks());
        if (!above.isEmpty() && !above.endsWith("\n")) {
            above += "\n";
            Block last = blocks.remove(blocks.size() - 1);
            blocks.add(new Block(last.zone(), last.start(), above.length(), last.line()));
        }
        int lines = (int) above.chars().filter(c -> c == '\n').count();
        for (Block block : Body.of(attachment).blocks()) {
            Zone zone = block.zone() == Zone.PATCH ? Zone.PATCH : Zone.LOG;
            blocks.add(new Block(
                    zone, block.start() + above.length(), block.end() + above.length(), block.line() + lines));
        }
        return new Body(above + attachment, blocks);
    }
}
