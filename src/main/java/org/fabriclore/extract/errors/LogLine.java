package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.fabriclore.text.Line;
import org.fabriclore.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A line of output, ready to be compared with one from another machine.
 *
 * @param text without quote marks and time stamps
 * @param start offset in the text that it came from
 * @param words those that do not vary between machines, in lower case
 * @param function the function that it names, if it is a line of a stack trace
 */
public record LogLine(
        String text,
        int start,
        List<String> words,
        @Nullable String function,
        Role role) {

    public enum Role {
        /** It has a word of failure or of warning. */
        TROUBLE,
        /** A frame that tells this stack trace from others. */
        FRAME,
        /** A telling function that the kernel merely found lying on the stack. */
        GUESS,
        /** A frame that traces of every kind have. */
        PLUMBING,
        OTHER
    }

    public LogLine {
        words = List.copyOf(words);
    }

    /** The lines that are not blank. Those that a narrow window cut are joined again. */
    public static List<LogLine> in(String text, int from, int to) {
        Text lines = Text.of(text.substring(from, to)).unlabelled();
        List<LogLine> found = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Line first = lines.get(i);
            String joined = first.text();
            while (joined.length() < Line.LONGEST && Wraps.isCutAtEdge(lines, i) && !Wraps.isComplete(lines, i)) {
                joined = joined.concat(Wraps.isInsideWord(lines, i) ? "" : " ")
                        .concat(lines.get(++i).text());
            }
            if (!joined.isEmpty()) {
                found.add(of(joined, from + first.start()));
            }
        }
        return found;
    }

    /** The error's own line, however it was wrapped. */
    public static LogLine of(Failure failure) {
        LogLine line = of(failure.line(), failure.start());
        return new LogLine(line.text, line.start, line.words, line.function, Role.TROUBLE);
    }

    private static LogLine of(String text, int start) {
        List<String> words = StableWords.of(text.startsWith("[") ? Masks.withoutPrefix(text) : text);
        StackTraces.Frame frame = StackTraces.on(text);
        String function = frame == null ? null : frame.function();
        if (frame != null && !text.contains("BUG: ") && !text.contains("WARNING: ")) {
            Role role = !StackTraces.isTelling(frame.function())
                    ? Role.PLUMBING
                    : frame.guessed() ? Role.GUESS : Role.FRAME;
            return new LogLine(text, start, words, function, role);
        }
        boolean trouble =
                StableWords.tellOfTrouble(words) && !GeneralRule.isHarmless(text) && !HarmlessMessages.isIn(text);
        return new LogLine(text, start, words, function, trouble ? Role.TROUBLE : Role.OTHER);
    }

    /** Its words without those of an errno's text, which failures of every kind share. */
    public List<String> ownWords() {
        return Errno.endOfText(text) < 0 ? words : of(Errno.split(text).rest(), start).words;
    }

    /** From 0 to 1: the share of their words that the two lines have in common. Frames of one function are alike. */
    public float likeness(LogLine other) {
        if (isFrame() && other.isFrame()) {
            return Objects.equals(function, other.function) ? 1 : 0;
        }
        List<String> unmatched = new ArrayList<>(other.words);
        int shared = 0;
        for (String word : words) {
            shared += unmatched.remove(word) ? 1 : 0;
        }
        return shared == 0 ? 0 : 2f * shared / (words.size() + other.words.size());
    }

    public static boolean isWordOfTrouble(String word) {
        return word.indexOf('_') < 0 && StableWords.tellOfTrouble(List.of(word));
    }

    public boolean isFrame() {
        return role != Role.TROUBLE && role != Role.OTHER;
    }
}
