package org.fabriclore.web.view;

import gg.jte.Content;
import gg.jte.TemplateOutput;
import gg.jte.html.escape.Escape;
import java.util.List;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Span;

/**
 * Untrusted text with some spans marked and some linked. This is the only markup that is written outside a template.
 *
 * @param marks in order
 * @param links in order; each is a web address
 */
public record Marked(String text, List<Span> marks, List<Span> links) implements Content {

    public static Marked of(String text, List<Span> marks) {
        return new Marked(text, marks, List.of());
    }

    /** With its http and https addresses as links. */
    public static Marked linked(String text, List<Span> marks) {
        return new Marked(text, marks, Addresses.onTheWeb(text));
    }

    /** Whether an address that came with a mail may become a link. */
    public static boolean isWebAddress(String address) {
        return Addresses.onTheWeb(address).stream().anyMatch(link -> link.start() == 0);
    }

    @Override
    public void writeTo(TemplateOutput html) {
        int at = 0;
        for (Span link : links) {
            write(at, link.start(), html);
            html.writeContent("<a rel=\"nofollow noreferrer ugc\" href=\"");
            Escape.htmlAttribute(text.substring(link.start(), link.end()), html);
            html.writeContent("\">");
            write(link.start(), link.end(), html);
            html.writeContent("</a>");
            at = link.end();
        }
        write(at, text.length(), html);
    }

    private void write(int from, int to, TemplateOutput html) {
        int at = from;
        for (Span mark : marks) {
            int start = Math.max(at, mark.start());
            int end = Math.min(to, mark.end());
            if (start < end) {
                Escape.htmlContent(text.substring(at, start), html);
                html.writeContent("<mark>");
                Escape.htmlContent(text.substring(start, end), html);
                html.writeContent("</mark>");
                at = end;
            }
        }
        Escape.htmlContent(text.substring(at, to), html);
    }
}
