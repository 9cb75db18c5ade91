package org.fabriclore.extract;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Text;
import org.fabriclore.text.Zone;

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

    /** The text with the zones that it has in the mail, for one thread to read. */
    public Text read() {
        List<Block> zones = new ArrayList<>();
        int line = 1;
        for (int i = 0; i < starts.length; i++) {
            int end = i + 1 < starts.length ? starts[i + 1] : bodyLength;
            zones.add(new Block(blocks.get(i).zone(), starts[i], end, line));
            line += lineBreaks(starts[i], end);
        }
        if (bodyLength < text.length()) {
            zones.add(new Block(Zone.PROSE, bodyLength, text.length(), line));
        }
        return Text.of(new Body(text, zones));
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
        return blocks.get(block).line() + lineBreaks(starts[block], offset);
    }

    private int lineBreaks(int from, int to) {
        int count = 0;
        for (int at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) {
            count++;
        }
        return count;
    }
}
