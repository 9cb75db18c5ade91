package org.fabriclore.extract.errors;

import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/** The rule book's word lists and phrases for reading errors, by name. */
final class ErrorWords {

    private ErrorWords() {}

    static List<String> list(String name) {
        return RuleBook.rule("errors/words", name).items("items");
    }

    static Pattern phrases(String name) {
        return RuleBook.rule("errors/phrases", name).pattern();
    }
}
