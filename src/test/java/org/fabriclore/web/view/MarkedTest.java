package org.fabriclore.web.view;

import static org.assertj.core.api.Assertions.assertThat;

import gg.jte.output.StringOutput;
import java.util.List;
import java.util.Random;
import org.fabriclore.search.results.Span;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkedTest {

    private static Element shown(String text, Span... marks) {
        StringOutput html = new StringOutput();
        Marked.linked(text, List.of(marks)).writeTo(html);
        return Jsoup.parseBodyFragment("<div>" + html).body().child(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            see http://example.org/a?b=1&c=2.         | http://example.org/a?b=1&c=2
            (at https://example.org/a), or not        | https://example.org/a
            <HTTPS://example.org/wiki/Verb_(RDMA)>    | HTTPS://example.org/wiki/Verb_(RDMA)
            http://example.org/a"onclick="x           | http://example.org/a
            javascript:alert(1) ftp://example.org/a   | ''
            xhttp://example.org and http://           | ''
            """)
    void onlyWebAddressesBecomeLinks(String text, String link) {
        assertThat(shown(text).select("a").attr("href")).isEqualTo(link);
    }

    @Test
    void aMarkMayCrossIntoALink() {
        assertThat(shown("see http://example.org/a", new Span(0, 8))
                        .select("mark")
                        .eachText())
                .containsExactly("see", "http");
    }

    @Test
    void anyTextReadsBackUnchanged() {
        List<String> parts =
                List.of("<", ">", "&", "amp;", "\"", "'", "</mark>", "<a ", "http://e", " ", "x", ")", ".");
        Random random = new Random(7);
        for (int round = 0; round < 500; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(12, 0, parts.size()).mapToObj(parts::get).forEach(text::append);
            int[] ends = random.ints(4, 0, text.length() + 1).sorted().toArray();
            Element shown = shown(text.toString(), new Span(ends[0], ends[1]), new Span(ends[2], ends[3]));
            assertThat(shown.wholeText()).isEqualTo(text.toString());
            assertThat(shown.select(":not(div, mark, a[href^=http://e])")).isEmpty();
        }
    }
}
