package org.fabriclore.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.search.results.Span;

/** Text with the colour or weight that it has on a terminal; {@code code} is that of ECMA-48. */
public record Styled(String code, String text) {

    static Styled bold(String text) {
        return new Styled("1", text);
    }

    static Styled dim(String text) {
        return new Styled("2", text);
    }

    static Styled good(String text) {
        return new Styled("32", text);
    }

    static Styled bad(String text) {
        return new Styled("31", text);
    }

    static Styled notable(String text) {
        return new Styled("33", text);
    }

    static Styled link(String text) {
        return new Styled("36", text);
    }

    static Styled of(Status status) {
        String text = "[" + status.key() + "]";
        return status == Status.SOLVED ? good(text) : status == Status.SUGGESTED ? notable(text) : dim(text);
    }

    /** The pieces of a line in which some spans stand out. */
    static Object[] marked(String lead, String text, List<Span> spans) {
        List<Object> pieces = new ArrayList<>(List.of(lead));
        int at = 0;
        for (Span span : spans) {
            pieces.add(text.substring(at, span.start()));
            pieces.add(new Styled("1;33", text.substring(span.start(), span.end())));
            at = span.end();
        }
        pieces.add(text.substring(at));
        return pieces.toArray();
    }

    @Override
    public String toString() {
        return text;
    }
}
