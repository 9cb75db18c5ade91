package org.fabriclore.search.query;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.index.Analyzer;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;

/** The field's other spellings of a word or name, as analysed terms. */
final class Synonyms {
    private static final Map<List<String>, List<List<String>>> OTHERS = read("synonyms");
    private static final Map<List<String>, List<List<String>>> NEAR = read("near-words");

    private Synonyms() {}

    static List<List<String>> of(List<String> terms) {
        return OTHERS.getOrDefault(terms, List.of());
    }

    /** Words that people use for much the same thing. They are evidence for a question, and match no keyword. */
    static List<List<String>> near(List<String> terms) {
        return NEAR.getOrDefault(terms, List.of());
    }

    private static Map<List<String>, List<List<String>>> read(String list) {
        Map<List<String>, List<List<String>>> others = new HashMap<>();
        for (String line : RuleBook.rule("query/synonyms", list).all("items")) {
            List<List<String>> group =
                    Rule.split(line).stream().map(Analyzer::terms).toList();
            group.forEach(one -> others.put(
                    one, group.stream().filter(other -> !other.equals(one)).toList()));
        }
        return Map.copyOf(others);
    }
}
