package org.fabriclore.text;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A mail's own words, by which quotes of it are found however they were clipped and wrapped. */
public final class Quotable {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++");
    private static final String BLANK = "[hidden]";

    /** A run of this many words makes a line a quote. A shorter line has to match whole. */
    private static final int RUN = 4;

    /** A line that nothing marks as a quote needs this many words, all from the mail, unless it continues a quote. */
    private static final int UNMARKED_WORDS = 6;

    private static final int BITS_A_WORD = Long.SIZE / RUN;

    /** For each word, the hashes of the run that starts there, as one number. Sorted, so that shorter runs are found too. */
    private final long[] runs;

    public Quotable(Body source) {
        runs = source.blocks().stream()
                .filter(block -> block.zone() != Zone.QUOTE && block.zone() != Zone.FOOTER)
                .flatMapToLong(block -> {
                    int[] words = wordsOf(source.textOf(block));
                    return IntStream.range(0, words.length).mapToLong(start -> run(words, start));
                })
                .sorted()
                .toArray();
    }

    /** A reply's text without its quotes of this mail. Every line keeps its number and its quote marks. */
    public String blankedIn(String reply) {
        StringBuilder blanked = new StringBuilder();
        boolean quoting = false;
        for (Block block : Body.of(reply).blocks()) {
            for (int start = block.start(), end; start < block.end(); start = end + 1) {
                end = reply.indexOf('\n', start);
                end = end < 0 ? reply.length() : end;
                int margin = QuoteMarks.end(reply, start, end);
                int[] words = wordsOf(reply.substring(margin, end));
                if (words.length > 0) {
                    quoting = (margin > start || block.zone() == Zone.QUOTE)
                            ? runsFound(words).contains(true)
                            : (quoting || words.length >= UNMARKED_WORDS)
                                    && !runsFound(words).contains(false);
                }
                if (words.length > 0 && quoting) {
                    blanked.append(reply, start, margin)
                            .append(margin > start ? " " : "")
                            .append(BLANK);
                } else {
                    blanked.append(reply, start, end);
                }
                blanked.append(end < reply.length() ? "\n" : "");
            }
        }
        return blanked.toString();
    }

    /** For each run of a line's words, whether the mail has it. */
    private List<Boolean> runsFound(int[] words) {
        int length = Math.min(RUN, words.length);
        int unused = (RUN - length) * BITS_A_WORD;
        return IntStream.rangeClosed(0, words.length - length)
                .mapToObj(start -> {
                    long run = run(words, start);
                    int found = Arrays.binarySearch(runs, run);
                    int next = found < 0 ? -found - 1 : found;
                    return next < runs.length && runs[next] >> unused == run >> unused;
                })
                .toList();
    }

    private static long run(int[] words, int start) {
        long run = 0;
        for (int i = start; i < start + RUN; i++) {
            run = run << BITS_A_WORD | (i < words.length ? words[i] : 0);
        }
        return run;
    }

    private static int[] wordsOf(String text) {
        return WORD.matcher(text)
                .results()
                .mapToInt(word -> (word.group().hashCode() * 0x9e3779b1) >>> (Integer.SIZE - BITS_A_WORD))
                .toArray();
    }
}
