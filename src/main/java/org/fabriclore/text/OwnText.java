package org.fabriclore.text;

import java.util.regex.Pattern;

/** Divides what is left, the author's own text, into prose, logs and source code, a paragraph at a time. */
final class OwnText {

    /** A shorter line may be a name or a greeting. */
    private static final int MIN_MESSAGE = 24;

    private static final Pattern BOLD = Pattern.compile("^\\*\\p{L}[^*]*+\\*");

    private OwnText() {}

    static void mark(ZonedLines lines) {
        for (int line = 0; line < lines.count(); line++) {
            if (lines.free(line)) {
                markParagraph(lines, line, lines.paragraphEnd(line));
            }
        }
    }

    private static void markParagraph(ZonedLines lines, int from, int to) {
        Shape[] shapes = new Shape[to - from];
        String previous = "";
        for (int line = from; line < to; line++) {
            String head = lines.head(line);
            shapes[line - from] = Shape.of(head);
            if (line > from
                    && shapes[line - from] != Shape.CODE
                    && differInNumbers(previous, head)
                    && !head.contains("://")) {
                shapes[line - from - 1] = Shape.OUTPUT;
                shapes[line - from] = Shape.OUTPUT;
            }
            previous = head;
        }
        int sentences = count(shapes, Shape.SENTENCE);
        int output = count(shapes, Shape.OUTPUT);
        int code = count(shapes, Shape.CODE);
        if (code >= 2 && code * 2 > shapes.length && sentences == 0 && output == 0) {
            lines.claim(from, to, Zone.PATCH);
            return;
        }
        int machine = output + code + count(shapes, Shape.DENSE);
        boolean log = startsAsLog(lines, from, shapes[0], machine, sentences, shapes.length);
        for (int line = from; line < to; line++) {
            if (line > from) {
                log = continuesAsLog(lines, line, shapes[line - from], log, machine > 3 * sentences);
            }
            lines.mark(line, log ? Zone.LOG : Zone.PROSE);
        }
    }

    /** Ranks print the same sentence, each with its own numbers. People do not. */
    private static boolean differInNumbers(String one, String other) {
        if (one.length() != other.length() || one.length() < MIN_MESSAGE) {
            return false;
        }
        for (int at = 0; at < one.length(); at++) {
            if (one.charAt(at) != other.charAt(at)
                    && !(Character.isDigit(one.charAt(at)) && Character.isDigit(other.charAt(at)))) {
                return false;
            }
        }
        return true;
    }

    private static int count(Shape[] shapes, Shape wanted) {
        int count = 0;
        for (Shape shape : shapes) {
            count += shape == wanted ? 1 : 0;
        }
        return count;
    }

    private static boolean startsAsLog(
            ZonedLines lines, int line, Shape shape, int machine, int sentences, int length) {
        int above = lines.previous(line);
        boolean announced = lines.in(above, Zone.PROSE) && lines.last(above) == ':';
        boolean setOff = announced || lines.indent(line) >= 2 || lines.in(above, Zone.LOG);
        return switch (shape) {
            case OUTPUT -> true;
            case SENTENCE -> false;
            case CODE -> sentences == 0;
            case DENSE ->
                !isListItem(lines, line)
                        && ((setOff && lines.width(line) > 6) || (machine >= 2 && machine > sentences));
            case UNSURE ->
                sentences == 0
                        && !isListItem(lines, line)
                        && !isLink(lines, line)
                        && lines.last(line) != ':'
                        && ((machine * 2 >= length && length > 2)
                                || ((announced || displayed(lines, line, above))
                                        && ".?!".indexOf(lines.last(line)) < 0));
        };
    }

    private static boolean continuesAsLog(
            ZonedLines lines, int line, Shape shape, boolean afterLog, boolean mostlyMachine) {
        boolean breaks = lines.last(line - 1) == ':'
                || (lines.indent(line) > lines.indent(line - 1) + 1 && !isListItem(lines, line - 1));
        return switch (shape) {
            case OUTPUT -> true;
            // Programs print sentences too, and wrapped output may look like one.
            case SENTENCE -> afterLog && mostlyMachine && lines.free(line + 1) && lines.last(line) != ':';
            case CODE, DENSE ->
                afterLog || (!isListItem(lines, line) && (breaks || (mostlyMachine && lines.width(line - 1) < 55)));
            case UNSURE ->
                afterLog || (breaks && lines.last(line - 1) == ':' && !isListItem(lines, line) && !isLink(lines, line));
        };
    }

    /** A message that is set off by its indent, under a sentence that runs on into it. */
    private static boolean displayed(ZonedLines lines, int line, int above) {
        return lines.in(above, Zone.PROSE)
                && Character.isLetter(lines.last(above))
                && lines.width(line) >= MIN_MESSAGE
                && lines.indent(line) >= lines.indent(above) + 3;
    }

    private static boolean isLink(ZonedLines lines, int line) {
        return lines.starts(line, "http") || lines.starts(line, "<http");
    }

    private static boolean isListItem(ZonedLines lines, int line) {
        return lines.starts(line, "- ")
                || lines.starts(line, "o ")
                || lines.starts(line, "* ")
                || (lines.first(line) == '*' && lines.holds(line, BOLD))
                || (Character.isDigit(lines.first(line))
                        && (lines.head(line).startsWith(". ", 1)
                                || lines.head(line).startsWith(") ", 1)));
    }
}
