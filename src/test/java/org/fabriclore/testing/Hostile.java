package org.fabriclore.testing;

/** Mail that would be markup, a script or a header if any part of it were not kept as text. */
public final class Hostile {

    public static final String MARKUP = "</title></textarea>\"'><img src=x onerror=alert(1)><script>alert(2)</script>";

    public static final Letter QUESTION = Letter.ask(
                    "a/b+c%d&e'f?g#h", "wombat " + MARKUP + " ]]> \u0001", """
                    We run OFED 1.4.2 on SLES 11 and the wombat %1$s fails with:

                    wombatd: cannot open %1$s: Permission denied

                    See javascript:alert(3) and data:text/html,x and http://example.org/a"onmouseover="alert(4) \u001b[31m
                    > quoted %1$s
                    Why?
                    """.replace("%1$s", MARKUP))
            .by("\"Eve <img src=x onerror=alert(5)>\"");

    public static final Letter FIX =
            QUESTION.reply("hostile-fix", "Hal Helper", "Try setting the wombat option to " + MARKUP + " instead.");

    public static final Letter THANKS =
            FIX.reply("hostile-thanks", QUESTION.from(), "Thanks, that fixed it " + MARKUP + ".");

    private Hostile() {}
}
