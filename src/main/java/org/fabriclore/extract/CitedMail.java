package org.fabriclore.extract;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.mail.MailLink;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/** Finds where a mail's author points at other mail. */
final class CitedMail {

    private static final Pattern URL = Pattern.compile("https?://[^\\s<>\"]{1,600}(?<![.,;:)\\]'])");
    /** Pipermail obscures ids in a body as it does addresses. Unlike most addresses, ids hold several digits. */
    private static final Pattern MESSAGE_ID =
            Pattern.compile("<((?=(?:[^\\s<>@\\d]{0,40}+\\d){3})[^\\s<>@]{1,200}+)(?:@| at )([^\\s<>@]{1,200}+)>");

    private CitedMail() {}

    static List<MailLink> in(Body body) {
        Set<MailLink> links = new LinkedHashSet<>();
        for (Block block : body.blocks()) {
            if (block.zone() != Zone.QUOTE && block.zone() != Zone.FOOTER && block.zone() != Zone.PATCH) {
                String text = body.textOf(block);
                Matcher url = URL.matcher(text);
                for (int at = text.indexOf("http"); at >= 0; at = text.indexOf("http", at + 1)) {
                    if (url.region(at, text.length()).lookingAt()) {
                        MailLink.ofUrl(url.group()).ifPresent(links::add);
                    }
                }
                Matcher id = MESSAGE_ID.matcher(text);
                for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
                    if (id.region(at, text.length()).lookingAt()) {
                        links.add(MailLink.toMessageId(id.group(1) + "@" + id.group(2)));
                    }
                }
            }
        }
        return List.copyOf(links);
    }
}
