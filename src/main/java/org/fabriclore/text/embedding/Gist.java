package org.fabriclore.text.embedding;

import java.util.regex.Pattern;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/** Chooses what the {@link Embedder} gets to read of a mail, since it reads so little. */
public final class Gist {
    private static final int LOOKED_AT = 20_000;
    private static final int LONGEST = 1500;

    private static final Pattern GREETING =
            Pattern.compile("(?im)^[ \\t]*+(?:hi|hello|hey|dear|greetings)\\b\\S*+(?: ++\\S++){0,2} *+$");
    /** Addresses, paths and hashes cost many tokens and say little. */
    private static final Pattern NO_WORD = Pattern.compile("(?<!\\S)(?:\\S{30,}+|\\S*(?:://|@)\\S++)");

    private static final Pattern RUN_OF_MARKS = Pattern.compile("(\\p{Punct})\\p{Punct}++");
    private static final Pattern SPACE = Pattern.compile("\\s++");

    private Gist() {}

    /** The author's sentences, then the output, on one line. */
    public static String of(String text) {
        Body body = Body.of(text.substring(0, Math.min(text.length(), LOOKED_AT)));
        StringBuilder prose = new StringBuilder();
        StringBuilder rest = new StringBuilder();
        for (Block block : body.blocks()) {
            (block.zone() == Zone.PROSE ? prose : rest)
                    .append(body.textOf(block))
                    .append('\n');
        }
        String gist = GREETING.matcher(prose).replaceAll("") + rest;
        gist = NO_WORD.matcher(gist).replaceAll("");
        gist = RUN_OF_MARKS.matcher(gist).replaceAll("$1");
        gist = SPACE.matcher(gist).replaceAll(" ").strip();
        return gist.substring(0, Math.min(gist.length(), LONGEST));
    }
}
