package org.fabriclore.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.rules.Examples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            quoteCharacter = '§',
            value = {
                "It hangs. We run 1.4, e.g. on n1.¦It hangs./We run 1.4, e.g. on n1.",
                "The job stops soon after it has started on both of the⏎Dell nodes. Why?¦The job stops soon after it has started on both of the Dell nodes./Why?",
                "Two things fail:⏎1. The mount⏎- a ping¦Two things fail:/1. The mount/- a ping",
                "Hi all⏎⏎it hangs (again.) \"Oh.\" was all.¦Hi all/it hangs (again.)/\"Oh.\" was all.",
            })
    void sentencesEndAlikeWhetherQuotedOrNot(String lines, String expected) {
        for (String margin : List.of("", "> ", "| > ")) {
            Text text = Text.of(margin + lines.replace("⏎", "\r\n" + margin));
            int length = text.written().length();
            List<String> sentences = new ArrayList<>();
            for (int at = text.skipBlanks(0, length); at < length; ) {
                int end = text.sentenceEnd(at + 1, length);
                String sentence = text.plain().substring(at, end).strip();
                assertThat(text.sentenceStart(at + sentence.length() - 1, 0)).isEqualTo(at);
                sentences.add(sentence.replaceAll("\\s+", " "));
                at = text.skipBlanks(end, length);
            }
            assertThat(String.join("/", sentences)).isEqualTo(expected);
        }
    }

    @Test
    void quoteMarksBecomeBlanksAndOtherBracketsStay() {
        Text text = Text.of("> > a\n| b\n|-- c\nls > out\nhe said > one > two\u00a0");
        assertThat(text.plain()).isEqualTo("    a\n  b\n|-- c\nls > out\nhe said   one   two ");
        assertThat(List.of(text.hasQuoteMark(0, 5), text.hasQuoteMark(10, 24))).containsExactly(true, false);
    }

    @Test
    void aPasteHasLinesAndZones() {
        Text text = Text.of("We get this from every node:\n\n[  12.000001] foo: reset\n\n> You said so.\n");
        Line line = text.lineAt(text.written().indexOf("reset"));

        assertThat(List.of(line.text(), line.isOutput(), text.get(0).isOutput()))
                .containsExactly("foo: reset", true, false);
        assertThat(List.of(
                        text.zoneAt(0),
                        text.zoneAt(line.start()),
                        text.zoneAt(text.get(4).start())))
                .containsExactly(Zone.PROSE, Zone.LOG, Zone.QUOTE);
    }

    @Test
    void eachPhraseFiresOnItsExample() {
        assertThat(Examples.in("text"))
                .isNotEmpty()
                .allSatisfy(example -> assertThat(example.text()).containsPattern(example.pattern()));
    }
}
