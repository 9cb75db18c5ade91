package org.fabriclore.extract.errors;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.fabriclore.extract.errors.Finding.Standing;
import org.fabriclore.text.Line;
import org.fabriclore.text.Shape;
import org.fabriclore.text.Text;

/**
 * Finds failures in bare lines, which have no stamp, tag or label. People write such lines too, so they count only
 * where their place shows them to be output.
 */
final class Complaints {

    private static final Pattern OBJECTION = ErrorWords.phrases("objection");
    private static final Pattern REMARK = ErrorWords.phrases("remark");
    private static final Pattern FUNCTION_TAG = ErrorWords.phrases("function tag");
    private static final Pattern DOTTED_NAME = Pattern.compile("\\b\\w++(?:\\.\\w++){1,9}+");
    private static final int SMALL_WORDS_AFTER_A_TAG = 5;

    private Complaints() {}

    /** The first in the lines just above an error, with no empty line or sentence between. */
    static Optional<Finding> above(Finding error, int floor, Text lines, HelpBlocks blocks) {
        int index = lines.indexAt(error.start());
        if (!lines.get(index).stamped() && blocks.around(index) == null && isWritten(error.line())) {
            return Optional.empty();
        }
        Optional<Finding> first = Optional.empty();
        for (int i = index - 1; i >= 0 && Runs.areInOne(lines, i, index); i--) {
            Line line = lines.get(i);
            if (line.start() < floor || blocks.around(i) != null || isWritten(line.text())) {
                break;
            }
            // A system's log is full of objections that stop nothing.
            if (!Runs.isTimed(lines, i) && objects(line.text()) && !Prose.isCommitSubject(line.text())) {
                Optional<Finding> found = on(lines, i).filter(complaint -> complaint.end() <= error.start());
                first = found.isPresent() ? found : first;
            }
        }
        return first;
    }

    /** The first that says outright that something failed, before an offset in a text which is all output. */
    static Optional<Finding> inLog(Text log, int end, List<Finding> named) {
        Text lines = log.unlabelled();
        HelpBlocks blocks = HelpBlocks.in(lines);
        for (int i = 0; i < lines.size() && lines.get(i).end() <= end; i++) {
            Line line = lines.get(i);
            if (GeneralRule.saysOutright(line.text())
                    && blocks.around(i) == null
                    && named.stream().noneMatch(other -> other.start() < line.end() && line.start() < other.end())) {
                Optional<Finding> found = on(lines, i);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Finding> on(Text lines, int index) {
        Message message = Message.around(lines, index, 0, Edition.CURRENT);
        String text = message.text();
        if (isWritten(text)
                || LogFormat.of(message).isPresent()
                || GeneralRule.goesOn(text)
                || HarmlessMessages.isIn(text)
                || Prose.isSourceCode(text)) {
            return Optional.empty();
        }
        int end = Math.min(text.length(), ErrorScanner.LONGEST_LINE);
        return GeneralRule.nameOfComplaint(text)
                .map(name -> new Finding(
                        name,
                        text.substring(0, end),
                        message.offsetOf(0),
                        message.offsetOf(end),
                        List.of(),
                        Standing.GENERAL));
    }

    private static boolean objects(String text) {
        return GeneralRule.tellsOfFailure(text)
                || GeneralRule.saysOutright(text)
                || OBJECTION.matcher(text).find();
    }

    /** Whether a person wrote it. The parts of names such as a.out and libc.so are no small words. */
    private static boolean isWritten(String line) {
        String text = DOTTED_NAME.matcher(line).replaceAll("*");
        boolean talk = FUNCTION_TAG.matcher(text).lookingAt()
                ? Shape.isTalk(text, SMALL_WORDS_AFTER_A_TAG)
                : Prose.isSentence(text);
        return talk || REMARK.matcher(text).find();
    }
}
