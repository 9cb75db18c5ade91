package org.fabriclore.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

/** The examples of a rule file, each with the rule and the pattern that it shows at work. */
public final class Examples {

    /** The result is what follows {@code =>}, or else the rule's name. */
    public record Example(Rule rule, int line, String pattern, String text, String result) {
        @Override
        public String toString() {
            return rule.file() + ", line " + line;
        }
    }

    private Examples() {}

    /** Fails where a pattern has no example. */
    public static List<Example> in(String file) {
        List<Example> examples = new ArrayList<>();
        for (Rule rule : RuleBook.rules(file)) {
            String pattern = "";
            List<String> shown = new ArrayList<>();
            for (Rule.Setting setting : rule.settings()) {
                if (setting.key().equals("pattern")) {
                    pattern = setting.value();
                } else if (setting.key().equals(Rule.EXAMPLE)) {
                    String[] halves = setting.value().replace("\\n", "\n").split(" => ", 2);
                    examples.add(new Example(
                            rule, setting.line(), pattern, halves[0], halves.length == 2 ? halves[1] : rule.name()));
                    shown.add(pattern);
                }
            }
            assertThat(shown)
                    .as("patterns with an example in %s, line %d", rule.file(), rule.line())
                    .containsAll(rule.all("pattern"));
        }
        return examples;
    }
}
