package org.fabriclore.search.results;

import static org.assertj.core.api.Assertions.assertThat;

import org.fabriclore.search.query.Sought;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HighlighterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ipoib       | IPoIB and ipoib_cm, not xipoib | IPoIB,ipoib
            libraries   | One library; a librarian       | library
            qp 7        | 7: the QP, not qpn or 77, qp   | 7,QP,qp
            mlx4_core   | Load MLX4_core now             | MLX4_core
            ошибка      | Это ОШИБКА                     | ОШИБКА
            队列        | 发送队列已满                   | 队列
            """)
    void marksWholeWordsInAnyCaseAndForm(String query, String text, String marked) {
        assertThat(new Highlighter(Sought.wordsOf(query)).spans(text))
                .extracting(span -> text.substring(span.start(), span.end()))
                .containsExactly(marked.split(",", -1));
    }
}
