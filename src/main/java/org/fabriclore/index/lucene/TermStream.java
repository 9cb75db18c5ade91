package org.fabriclore.index.lucene;

import java.util.Iterator;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;

/** Hands Lucene the terms of a field's values, with a gap between values that no phrase spans. */
final class TermStream extends TokenStream {

    private static final int GAP = 2;
    private static final int LONGEST_TERM = 255;

    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final PositionIncrementAttribute increment = addAttribute(PositionIncrementAttribute.class);
    private final Iterator<String> values;
    private String value = "";
    private int at;

    TermStream(List<String> values) {
        this.values = values.iterator();
    }

    @Override
    public boolean incrementToken() {
        int step = 1;
        while (at >= value.length()) {
            if (!values.hasNext()) {
                return false;
            }
            value = values.next();
            at = 0;
            step = GAP;
        }
        int space = value.indexOf(' ', at);
        int end = space < 0 ? value.length() : space;
        int length = Math.min(end - at, LONGEST_TERM);
        value.getChars(at, at + length, term.resizeBuffer(length), 0);
        term.setLength(length);
        increment.setPositionIncrement(step);
        at = end + 1;
        return true;
    }
}
