package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Knows the puzzles that sites set for robots. One is a refusal, and ends the sync of that address. Only an answer
 * that is not what was asked for is looked at, since a mail can have any subject.
 */
final class BotCheck {

    static final String REASON = "the site answers with a bot check";
    static final int HEAD_BYTES = 1 << 16;

    /** Anubis and Cloudflare by their scripts' paths, and any other by its title. */
    private static final Pattern PUZZLE = Pattern.compile(
            "(?i)/\\.within\\.website/|/cdn-cgi/challenge-platform/h/"
                    + "|<title>[^<]{0,200}(?:not a (?:ro)?bot|are you a (?:ro)?bot|just a moment|captcha|you are (?:a )?human)");

    private BotCheck() {}

    static void refuse(URI address, Path answer) throws IOException, SiteFailure {
        try (InputStream in = Files.newInputStream(answer)) {
            refuse(address, new String(in.readNBytes(HEAD_BYTES), ISO_8859_1));
        }
    }

    /** The text is the start of a page, or the target of a redirect. */
    static void refuse(URI address, String text) throws SiteFailure {
        if (PUZZLE.matcher(text).find()) {
            throw new SiteFailure(address + ": " + REASON);
        }
    }
}
