package org.fabriclore.rules;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One section of a rule file: a {@code [kind name]} heading on the given line, and the {@code key = value} lines below. */
public record Rule(String file, int line, String kind, String name, List<Setting> settings) {

    /** The key of a line that only tests read. It shows the pattern above it at work, or else the whole rule. */
    public static final String EXAMPLE = "example";

    public record Setting(String key, String value, int line) {}

    public Rule {
        settings = List.copyOf(settings);
    }

    /** The value of each line with this key. */
    public List<String> all(String key) {
        List<String> values = new ArrayList<>();
        for (Setting setting : settings) {
            if (setting.key().equals(key)) {
                values.add(setting.value());
            }
        }
        return values;
    }

    /** Those values as one text, which is empty where there are none. */
    public String text(String key) {
        return String.join(" ", all(key));
    }

    /** The comma-separated items of those values. */
    public List<String> items(String key) {
        return split(String.join(",", all(key)));
    }

    /** Items in double quotes, which keep the blanks at their ends. */
    public List<String> quoted(String key) {
        return items(key).stream()
                .map(item -> item.substring(1, item.length() - 1))
                .toList();
    }

    /** For a table: the key of the line that lists each item. */
    public Map<String, String> keysByItem() {
        Map<String, String> keys = new HashMap<>();
        settings.forEach(setting -> split(setting.value()).forEach(item -> keys.put(item, setting.key())));
        return keys;
    }

    /** A regular expression for any of the rule's {@code pattern} lines. */
    public String expression() {
        return String.join("|", all("pattern"));
    }

    public Pattern pattern() {
        return Pattern.compile(expression());
    }

    public IOException fault(int faultyLine, String cause) {
        return RuleBook.fault(file, faultyLine, cause);
    }

    public static List<String> split(String commaSeparated) {
        List<String> items = new ArrayList<>();
        for (String item : commaSeparated.split(",", -1)) {
            if (!item.isBlank()) {
                items.add(item.strip());
            }
        }
        return items;
    }
}
