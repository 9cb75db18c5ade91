package org.fabriclore.testing;

import java.util.List;

/** One solved thread and one open one, which many tests need. */
public final class Story {
    public static final Letter QUESTION = Letter.ask("question", "Jobs die across racks", """
            We run Open MPI 1.3.3 with OFED 1.4.2 on SLES 11, with ConnectX cards. Every large job dies with:

            [n12:4711] Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=7

            What can we do? Write to ada.asker@cluster.example.org.
            """);
    public static final Letter FIX = QUESTION.reply(
            "fix", "Hal Helper", "Try raising the timeout with btl_openib_ib_timeout 20, and replace the zebra cable.");
    public static final Letter THANKS = FIX.reply("thanks", "Ada Asker", "Thanks, that fixed it. All jobs run now.");
    public static final Letter OTHER = Letter.ask(
                    "other",
                    "Port stays in INIT",
                    "Our ConnectX-3 port on RHEL 6.2 with OFED 1.5.3 never comes up. Why?")
            .by("Omar Other")
            .on("2012-06-01");

    public static final List<Letter> ALL = List.of(QUESTION, FIX, THANKS, OTHER);

    private Story() {}
}
