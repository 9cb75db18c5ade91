package org.fabriclore.web.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;

/** Builds XML as a tree, so that text can only ever be text. */
final class Xml {

    /** XML has no way to write these, and mail has them. */
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private Xml() {}

    static Element root(String name, String namespace) {
        Document document = Parser.xmlParser().parseInput("", "");
        document.outputSettings().escapeMode(Entities.EscapeMode.xhtml).prettyPrint(false);
        return document.appendElement(name).attr("xmlns", namespace);
    }

    static Element add(Element parent, String name, String text) {
        return parent.appendElement(name).text(FORBIDDEN.matcher(text).replaceAll("\uFFFD"));
    }

    static byte[] bytes(Element root) {
        return ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + root.outerHtml() + "\n").getBytes(UTF_8);
    }
}
