package org.fabriclore.archive;

import java.io.EOFException;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The text of HTML, line for line. jsoup's own {@code text()} would collapse the spacing of logs. */
final class Html implements NodeVisitor {

    /** What white space outside {@code <pre>} means. */
    enum Spacing {
        /** As a browser shows it. */
        COLLAPSED,
        /** As Hypermail writes it: spaces are the author's, line ends are not, and {@code <p>} is one blank line. */
        KEPT
    }

    private static final int DEEPEST_QUOTE = 20;
    private static final int LONGEST_TOP = 128 * 1024;
    private static final Pattern PAGE = Pattern.compile("(?i)^\\s*<(?:[!?]|html|head|body|div|meta|title|p>|pre|h1)");
    private static final Set<String> UNSEEN = Set.of("head", "title", "style", "script", "template");
    private static final Set<String> BLOCKS = Set.of(
            "p",
            "div",
            "pre",
            "blockquote",
            "li",
            "ul",
            "ol",
            "tr",
            "table",
            "hr",
            "dt",
            "dd",
            "address",
            "h1",
            "h2",
            "h3",
            "h4",
            "h5",
            "h6");

    private final Spacing spacing;
    private final StringBuilder out = new StringBuilder();
    private boolean lineOpen;
    private int unseen;
    private int preformatted;
    private int quotes;

    private Html(Spacing spacing) {
        this.spacing = spacing;
    }

    static boolean isPage(String head) {
        return PAGE.matcher(head).lookingAt();
    }

    static String text(String html, Spacing spacing) {
        return text(Jsoup.parse(html), spacing);
    }

    static String text(Element root, Spacing spacing) {
        Html text = new Html(spacing);
        root.traverse(text);
        return Bodies.unixLines(text.out.toString());
    }

    /** What lies between the first {@code start} and the last {@code end} of a page; a page without them is cut off. */
    static String between(String html, String start, String end) throws EOFException {
        int from = html.indexOf(start);
        int to = html.lastIndexOf(end);
        if (from < 0 || to < from + start.length()) {
            throw new EOFException();
        }
        return html.substring(from + start.length(), to);
    }

    /** What precedes a page's body, as far as its header comments can lie. */
    static String before(String html, String start) {
        return html.substring(0, Math.max(0, Math.min(html.indexOf(start), LONGEST_TOP)));
    }

    /** The text of the first match, on one line; empty where nothing matches. */
    static String first(Element root, String selector) {
        Element found = root.selectFirst(selector);
        return found == null ? "" : Headers.unfold(found.wholeText().replace('\u00a0', ' '));
    }

    @Override
    public void head(Node node, int depth) {
        if (node instanceof TextNode text && unseen == 0) {
            write(text.getWholeText());
        } else if (node instanceof Element element) {
            String tag = element.normalName();
            if (BLOCKS.contains(tag)) {
                closeLine();
            }
            count(tag, 1);
            if (tag.equals("br") || (tag.equals("p") && spacing == Spacing.KEPT)) {
                newLine();
            } else if (lineOpen && (tag.equals("td") || tag.equals("th"))) {
                out.append('\t');
            }
        }
    }

    @Override
    public void tail(Node node, int depth) {
        if (node instanceof Element element) {
            if (BLOCKS.contains(element.normalName())) {
                closeLine();
            }
            // Outlook makes a paragraph of every line.
            if (element.nameIs("p")
                    && spacing == Spacing.COLLAPSED
                    && !element.className().startsWith("Mso")) {
                newLine();
            }
            count(element.normalName(), -1);
        }
    }

    private void count(String tag, int step) {
        unseen += UNSEEN.contains(tag) ? step : 0;
        preformatted += tag.equals("pre") ? step : 0;
        quotes += tag.equals("blockquote") ? step : 0;
    }

    private void write(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (preformatted > 0 && c == '\n') {
                newLine();
            } else if (preformatted == 0 && spacing == Spacing.COLLAPSED && c <= ' ') {
                out.append(lineOpen && out.charAt(out.length() - 1) != ' ' ? " " : "");
            } else if (c != '\n') {
                if (!lineOpen && quotes > 0) {
                    out.append(quoteMarks()).append(' ');
                }
                out.append(c == '\u00a0' ? ' ' : c);
                lineOpen = true;
            }
        }
    }

    private void closeLine() {
        if (lineOpen) {
            newLine();
        }
    }

    private void newLine() {
        out.append(lineOpen ? "" : quoteMarks()).append('\n');
        lineOpen = false;
    }

    private String quoteMarks() {
        return ">".repeat(Math.min(quotes, DEEPEST_QUOTE));
    }
}
