package org.fabriclore.index.lucene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Iterator;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.BytesRef;

/** Hands Lucene the terms of a field's values, with a gap between values that no phrase spans. */
final class TermStream extends TokenStream {

    private static final int GAP = 2;
    private static final int LONGEST_TERM = 255;

    /** A window on the bytes of a value, which spares copying and encoding each term. */
    private final BytesRef term = new BytesRef();

    private final PositionIncrementAttribute increment = addAttribute(PositionIncrementAttribute.class);
    private final Iterator<String> values;
    private int at;

    TermStream(List<String> values) {
        // The default factory would bring a term attribute of its own along with the position's.
        super(AttributeFactory.DEFAULT_ATTRIBUTE_FACTORY);
        this.values = values.iterator();
        addAttribute(BytesTermAttribute.class).setBytesRef(term);
    }

    @Override
    public boolean incrementToken() {
        int step = 1;
        while (at >= term.bytes.length) {
            if (!values.hasNext()) {
                return false;
            }
            term.bytes = values.next().getBytes(UTF_8);
            at = 0;
            step = GAP;
        }
        byte[] value = term.bytes;
        int end = at;
        while (end < value.length && value[end] != ' ') {
            end++;
        }
        term.offset = at;
        term.length = Math.min(end - at, LONGEST_TERM);
        increment.setPositionIncrement(step);
        at = end + 1;
        return true;
    }
}
