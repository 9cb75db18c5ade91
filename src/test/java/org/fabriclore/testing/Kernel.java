package org.fabriclore.testing;

import java.util.List;
import org.fabriclore.mail.Subject;

/** A crash on an invented kernel list, and the postings of its fix. */
public final class Kernel {

    public static final String TRACE = """
            BUG: KASAN: use-after-free in fab_ring_poll+0x10/0x90 [fab]
            Read of size 8 at addr ffff888012345678 by task worker/77
            Call Trace:
             fab_ring_poll+0x10/0x90 [fab]
             fab_ring_drain+0x22/0x70 [fab]
             fab_port_reset+0x31/0x60 [fab]
             fab_event_work+0x44/0x80 [fab]
            """;

    public static final String TITLE = "fab: Fix a use-after-free on reset";
    public static final String CHANGE = "Fix this by stopping the poller before the ring is freed.";
    public static final String CLOSES = "Closes: https://lore.kernel.org/fabric/report@example.org/";

    public static final Letter REPORT = Letter.ask(
                    "report",
                    "Crash when a port is reset",
                    "The host crashes on each reset:\n\n" + TRACE + "\nAny idea?")
            .on("2024-03-01");

    public static final Letter FIRST =
            patch("v1", "[PATCH] " + TITLE, TRACE, CLOSES).on("2024-03-04");
    public static final Letter SECOND =
            patch("v2", "[PATCH v2] " + TITLE, TRACE, CLOSES).on("2024-03-06");
    public static final Letter APPLIED = SECOND.reply("applied", "Mo Maintainer", "Applied to for-rc, thanks.");
    public static final Letter BACKPORT = patch(
                    "stable", "[PATCH 6.6 12/40] " + TITLE, "[ Upstream commit 0123456789abcdef0123 ]\n\n" + TRACE, "")
            .by("Sam Stable")
            .on("2024-04-02");

    public static final List<Letter> ALL = List.of(REPORT, FIRST, SECOND, APPLIED, BACKPORT);

    private Kernel() {}

    /** Patches of one title change the same line. */
    public static Letter patch(String name, String subject, String message, String trailers) {
        return Letter.ask(name, subject, """
                %s

                %s

                %s
                Signed-off-by: Pat Patcher <pat@example.org>
                ---
                diff --git a/fab/ring.c b/fab/ring.c
                --- a/fab/ring.c
                +++ b/fab/ring.c
                @@ -1,1 +1,2 @@
                +stop_polling(ring, %d);
                 free(ring);
                """.formatted(
                        message, CHANGE, trailers, Subject.parse(subject).key().hashCode()))
                .by("Pat Patcher")
                .on("2024-03-04");
    }
}
