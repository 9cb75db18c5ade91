package org.fabriclore.web.view;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.fabriclore.search.results.Highlighter;
import org.fabriclore.search.results.Span;
import org.fabriclore.search.thread.MailView;
import org.fabriclore.text.Block;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/**
 * A mail's text laid out for reading. What a reader would skip is folded, but never a line that they came for.
 *
 * @param linesLeftOut at the end of a very long mail
 */
public record MailBody(List<Section> sections, int linesLeftOut) {

    private static final int CONTEXT = 3;
    private static final int LOG_LEAD = 12;
    private static final int PATCH_LEAD = 40;
    private static final int LONGEST_OPEN_QUOTE = 5;
    private static final int LONGEST_OPEN_OUTPUT = 24;
    private static final int WRAPPED_FROM = 55;

    /** The lines of one zone. */
    public record Section(Zone zone, List<Run> runs) {}

    /** {@code fold} is the label to open it by, or null where it is open. */
    public record Run(@Nullable String fold, List<Line> lines) {}

    /** {@code style} holds its CSS classes, and {@code text} ends with the line end. */
    public record Line(int number, String style, Marked text) {}

    /** The numbers of the lines that stand out. */
    public record Emphasis(BitSet linked, BitSet errors, BitSet fix) {}

    public static MailBody of(MailView mail, Emphasis emphasis, Highlighter highlighter, int mostLines) {
        List<Section> sections = new ArrayList<>();
        int leftOut = 0;
        List<Block> blocks = mail.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            List<String> texts =
                    List.of(mail.body().substring(block.start(), block.end()).split("\n", -1));
            int end = texts.size();
            while (end > 0 && texts.get(end - 1).isBlank()) {
                end--;
            }
            int start = 0;
            while (start < end && texts.get(start).isBlank()) {
                start++;
            }
            int cut = Math.max(start, Math.min(end, mostLines - block.line() + 1));
            leftOut += end - cut;
            if (start < cut) {
                List<Line> lines =
                        lines(block.zone(), texts.subList(start, cut), block.line() + start, emphasis, highlighter);
                boolean answered =
                        i + 1 < blocks.size() && isOwn(blocks.get(i + 1).zone());
                sections.add(new Section(block.zone(), runs(block.zone(), lines, answered, emphasis)));
            }
        }
        return new MailBody(sections, leftOut);
    }

    private static boolean isOwn(Zone zone) {
        return zone == Zone.PROSE || zone == Zone.LOG || zone == Zone.PATCH;
    }

    private static List<Line> lines(
            Zone zone, List<String> texts, int first, Emphasis emphasis, Highlighter highlighter) {
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            String text = texts.get(i);
            int number = first + i;
            String style = shape(zone, text, i + 1 < texts.size() ? texts.get(i + 1) : "")
                    + (emphasis.errors().get(number) ? " error" : "")
                    + (emphasis.fix().get(number) ? " fix" : "")
                    + (emphasis.linked().get(number) ? " linked" : "");
            List<Span> marks = zone == Zone.FOOTER ? List.of() : highlighter.spans(text);
            lines.add(new Line(number, style.strip(), Marked.linked(text + "\n", marks)));
        }
        return lines;
    }

    private static String shape(Zone zone, String text, String next) {
        if (text.isBlank()) {
            return "blank";
        } else if (zone != Zone.PATCH) {
            // On a narrow screen, a line that the sender's mailer wrapped runs on into the next.
            boolean wrapped = text.length() > WRAPPED_FROM && !next.isEmpty() && Character.isLetter(next.charAt(0));
            return zone == Zone.PROSE && wrapped ? "soft" : "";
        } else if (text.startsWith("diff ") || text.startsWith("---") || text.startsWith("+++")) {
            return "file";
        }
        return text.startsWith("@@") ? "hunk" : text.startsWith("+") ? "added" : text.startsWith("-") ? "removed" : "";
    }

    private static List<Run> runs(Zone zone, List<Line> lines, boolean answered, Emphasis emphasis) {
        BitSet open = wanted(zone, lines, emphasis);
        int size = lines.size();
        int longestOpen = switch (zone) {
            case PROSE -> size;
            case PATCH -> {
                open.set(0, PATCH_LEAD);
                yield LONGEST_OPEN_OUTPUT;
            }
            case LOG -> {
                open.set(0, LOG_LEAD);
                open.set(Math.max(0, size - CONTEXT), size);
                yield LONGEST_OPEN_OUTPUT;
            }
            case QUOTE -> {
                // A reply between quotes is about the lines just above it.
                open.set(answered ? Math.max(0, size - CONTEXT) : size, size);
                yield answered ? LONGEST_OPEN_QUOTE - CONTEXT : 0;
            }
            case SIGNATURE, FOOTER -> 0;
        };
        for (int at = open.nextClearBit(0); at < size; ) {
            int end = endOfRun(open, at, size);
            open.set(at, end, end - at <= longestOpen);
            at = open.nextClearBit(end);
        }
        List<Run> runs = new ArrayList<>();
        for (int at = 0; at < size; ) {
            int end = endOfRun(open, at, size);
            runs.add(new Run(open.get(at) ? null : label(zone, end - at), lines.subList(at, end)));
            at = end;
        }
        return runs;
    }

    private static int endOfRun(BitSet open, int start, int size) {
        int end = open.get(start) ? open.nextClearBit(start) : open.nextSetBit(start);
        return end < 0 ? size : Math.min(end, size);
    }

    /** The positions of the lines that must show, with some around each. */
    private static BitSet wanted(Zone zone, List<Line> lines, Emphasis emphasis) {
        BitSet wanted = new BitSet();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            if (emphasis.linked().get(line.number())
                    || emphasis.errors().get(line.number())
                    || emphasis.fix().get(line.number())
                    || (isOwn(zone) && !line.text().marks().isEmpty())) {
                wanted.set(Math.max(0, i - CONTEXT), i + CONTEXT + 1);
            }
        }
        return wanted;
    }

    private static String label(Zone zone, int lines) {
        return switch (zone) {
            case QUOTE -> Words.count(lines, "quoted line");
            case SIGNATURE -> "Signature";
            case FOOTER -> "List footer";
            default -> Words.count(lines, "more line");
        };
    }
}
