package org.fabriclore.text;

import java.util.List;

/** A mail's text and its blocks, which cover it in order with no gap. */
public record Body(String text, List<Block> blocks) {

    public Body {
        blocks = List.copyOf(blocks);
    }

    /**
     * Splits text with {@code \n} line ends, in time linear in its length. Where the layout leaves a doubt, a line
     * stays prose or log: those are the zones that facts and answers are read from.
     */
    public static Body of(String text) {
        ZonedLines lines = new ZonedLines(text);
        // Each step claims lines that those before it left, so the surest signs come first.
        Patches.mark(lines);
        MarkedQuotes.mark(lines);
        Footers.mark(lines);
        UnmarkedQuotes.mark(lines);
        Signatures.mark(lines);
        FramedOutput.mark(lines);
        OwnText.mark(lines);
        return new Body(text, lines.blocks());
    }

    public String textOf(Block block) {
        return text.substring(block.start(), block.end());
    }
}
