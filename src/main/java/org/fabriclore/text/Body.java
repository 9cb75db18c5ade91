package org.fabriclore.text;

import java.util.List;

/** A mail's text and its blocks, which cover it in order with no gap. */
public record Body(String text, List<Block> blocks) {

    public Body {
        blocks = List.copyOf(blocks);
    }

    public String textOf(Block block) {
        return text.substring(block.start(), block.end());
    }
}
