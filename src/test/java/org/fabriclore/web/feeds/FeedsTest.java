package org.fabriclore.web.feeds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.fabriclore.testing.Hostile;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class FeedsTest {

    private static TestServer server;
    private static String base;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        TestHome home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.ingest("hostile.mbox", List.of(Hostile.QUESTION.on("2001-01-01")));
        server = new TestServer(home, null);
        base = server.client.base();
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    /** Reads with a strict parser, as feed readers do. */
    private static List<String> read(String path, String xpath) throws Exception {
        HttpResponse<String> response = server.client.get(path);
        assertThat(response.headers().firstValue("Content-Type").orElseThrow()).contains("xml");
        NodeList nodes = (NodeList) XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        xpath,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(new InputSource(new StringReader(response.body()))),
                        XPathConstants.NODESET);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }

    @Test
    void aFeedHasTheNewestThreadsOfItsSearch() throws Exception {
        assertThat(read("/feed.atom", "/feed/entry/updated"))
                .containsExactly("2012-06-01T09:00:00Z", "2009-03-02T11:00:00Z", "2001-01-01T09:00:00Z");
        String solved = "/feed.atom?q=OFED&status=solved";
        assertThat(read(solved, "/feed/title | /feed/link[@rel='self']/@href | /feed/entry/link/@href"))
                .containsExactly("OFED · solved · fabriclore", base + solved, base + "/m/question@example.org");
        assertThat(read(solved, "//summary")).singleElement().asString().contains("Solved: Try raising");
    }

    @Test
    void aFeedWaitsForAThreadWithAllTheWords() throws Exception {
        assertThat(read("/feed.atom?q=zebra+wombat", "//entry")).isEmpty();
    }

    @Test
    void hostileMailAndQueriesStayText() throws Exception {
        assertThat(read("/feed.atom?q=wombat", "//entry/title[@type='text']"))
                .singleElement()
                .asString()
                .contains(Hostile.MARKUP, "]]>");
        assertThat(read("/feed.atom?q=wombat", "//script | //img")).isEmpty();
        assertThat(read("/feed.atom?q=%3Cb%3E%01%EF%BF%BF", "/feed/title"))
                .containsExactly("<b>\uFFFD\uFFFD · fabriclore");
    }

    @Test
    void theSitemapNamesEveryThreadOnce() throws Exception {
        assertThat(server.client.get("/robots.txt").body())
                .contains("Sitemap: " + base + "/sitemap.xml", "Disallow: /*?")
                .doesNotContain("Disallow: /\n");
        assertThat(read("/sitemap.xml", "//loc")).containsExactly(base + "/sitemap-pages.xml", base + "/sitemap-1.xml");
        assertThat(read("/sitemap-pages.xml", "//loc")).anyMatch(page -> page.startsWith(base + "/errors/"));
        assertThat(read("/sitemap-1.xml", "//loc"))
                .hasSize(3)
                .contains(base + "/m/question@example.org", base + "/m/other@example.org");
        assertThat(server.client.get("/sitemap-2.xml").statusCode()).isEqualTo(404);
    }

    @Test
    void theAddressBarCanSearch() throws Exception {
        assertThat(read("/opensearch.xml", "/OpenSearchDescription/Url[@type='text/html']/@template"))
                .containsExactly(base + "/?q={searchTerms}");
    }
}
