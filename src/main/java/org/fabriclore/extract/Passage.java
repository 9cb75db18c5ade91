package org.fabriclore.extract;

import java.util.Arrays;
import java.util.List;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;

/**
 * The part of a mail that counts: its own prose and logs, and quotes of mail that is not in the archive. Facts and
 * errors have their spans in this text.
 */
public final class Passage {

    /** The line number of a span that lies in the subject. */
    public static final int SUBJECT_LINE = 0;

    private final List<Block> blocks;
    private final int[] starts;
    private final int bodyLength;
    private final String text;

    /** The subject goes last, so that an error which is in both is first met in the log, with its stack. */
    Passage(Body body, List<Block> blocks, String subject) {
        this.blocks = List.copyOf(blocks);
        starts = new int[blocks.size()];
        StringBuilder joined = new StringBuilder();
        for (int i = 0; i < starts.length; i++) {
            Block block = blocks.get(i);
            if (i > 0 && blocks.get(i - 1).end() != block.start()) {
                joined.append('\n');
            }
            starts[i] = joined.length();
            joined.append(body.text(), block.start(), block.end());
        }
        bodyLength = joined.length();
        text = (subject.isEmpty() ? joined : joined.append("\n\n\n").append(subject)).toString();
    }

    public String text() {
        return text;
    }

    public String withoutSubject() {
        return text.substring(0, bodyLength);
    }

    /** The line of the mail, from 1, on which this offset of the passage lies. */
    public int lineOf(int offset) {
        if (offset >= bodyLength) {
            return SUBJECT_LINE;
        }
        int found = Arrays.binarySearch(starts, offset);
        int block = found >= 0 ? found : -found - 2;
        int line = blocks.get(block).line();
        for (int at = text.indexOf('\n', starts[block]); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
            line++;
        }
        return line;
    }
}
