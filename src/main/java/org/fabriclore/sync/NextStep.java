package org.fabriclore.sync;

import java.util.Arrays;
import java.util.regex.Pattern;

/** What a user can do about a failure, told by its wording. The first that fits counts. */
enum NextStep {
    BOT_CHECK(
            BotCheck.REASON,
            "The site turns robots away, and fabriclore does not work around that. A clone or copy of the archive can be given to `fabriclore ingest`."),
    ROBOTS(
            "robots\\.txt forbids",
            "The site does not allow this crawl. A clone or copy of the archive can be given to `fabriclore ingest`."),
    MOVED(
            ": redirects to ",
            "If the archive has moved there, give that address to `fabriclore sync --list NAME --url`."),
    PROXY("\\bthe proxy\\b", "Check the variables https_proxy, http_proxy, all_proxy and no_proxy."),
    UNREACHABLE(
            "cannot find the host|Connection refused|unreachable",
            "Check the address and the network. A proxy is taken from https_proxy."),
    REFUSED(
            "HTTP (?:40[013]|451)",
            "Sync again later. If the site still refuses, ask its owner for an mbox, and give that to `fabriclore ingest`."),
    TOO_LARGE("larger than the limit", "Download it by other means, and give it to `fabriclore ingest`."),
    WRONG_ADDRESS(
            "HTTP 4(?:04|10)|is no index|no mail was found|no git repository|has no folder",
            "Check that the address is that of one list's archive. A new one is given with `fabriclore sync --list NAME --url`."),
    PASSING("", "Sync again later.");

    private final Pattern wording;
    private final String advice;

    NextStep(String wording, String advice) {
        this.wording = Pattern.compile(wording);
        this.advice = advice;
    }

    static NextStep of(String failure) {
        return Arrays.stream(values())
                .filter(step -> step.wording.matcher(failure).find())
                .findFirst()
                .orElseThrow();
    }

    String advice() {
        return advice;
    }
}
