package org.fabriclore.extract.facts;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.fabriclore.rules.Rule;
import org.jspecify.annotations.Nullable;

/** Makes an entry of the vocabulary from a rule, and says what is wrong with a faulty one. */
final class EntryReader {

    private final Rule rule;
    private final boolean checked;
    private final Map<Key, String> values = new EnumMap<>(Key.class);
    private final Map<Key, Integer> lineOf = new EnumMap<>(Key.class);

    private EntryReader(Rule rule, boolean checked) {
        this.rule = rule;
        this.checked = checked;
    }

    /**
     * The earlier entries and those of the rules, which may inherit from any before them.
     *
     * @param checked whether to try every value now, which is slow; tests do that for the built-in files
     */
    static List<Entry> read(List<Entry> earlier, List<Rule> rules, boolean checked) throws IOException {
        List<Entry> entries = new ArrayList<>(earlier);
        for (Rule rule : rules) {
            entries.add(new EntryReader(rule, checked).entry(entries));
        }
        return entries;
    }

    private Entry entry(List<Entry> earlier) throws IOException {
        FactKind kind = kind();
        for (Rule.Setting setting : rule.settings()) {
            if (!setting.key().equals(Rule.EXAMPLE)) {
                set(key(setting), setting.value(), setting.line());
            }
        }
        Entry entry = new Entry(kind, rule.name(), values, parent(kind, earlier));
        if (checked) {
            checkWhole(entry);
        }
        return entry;
    }

    private FactKind kind() throws IOException {
        try {
            return FactKind.valueOf(constant(rule.kind()));
        } catch (IllegalArgumentException e) {
            List<String> kinds =
                    Arrays.stream(FactKind.values()).map(FactKind::key).toList();
            throw rule.fault(
                    rule.line(), "unknown kind \"" + rule.kind() + "\"; the kinds are " + String.join(", ", kinds));
        }
    }

    private Key key(Rule.Setting setting) throws IOException {
        try {
            return Key.valueOf(constant(setting.key()));
        } catch (IllegalArgumentException e) {
            List<String> keys = Arrays.stream(Key.values()).map(Key::written).toList();
            throw rule.fault(
                    setting.line(), "unknown key \"" + setting.key() + "\"; the keys are " + String.join(", ", keys));
        }
    }

    /** A repeated key goes on: with more items for a list, with more alternatives for an expression. */
    private void set(Key key, String value, int number) throws IOException {
        String earlier = values.get(key);
        values.put(
                key,
                earlier == null
                        ? value
                        : earlier.concat(key.isExpression() ? "|" : ", ").concat(value));
        lineOf.put(key, number);
        if (checked) {
            check(key, key.isExpression() || earlier == null ? value : earlier + ", " + value, number);
        }
    }

    private void check(Key key, String value, int number) throws IOException {
        try {
            if (key.isExpression()) {
                new WindowedPattern(value).pattern();
            } else if (key.isSpellings()) {
                Rule.split(value).forEach(item -> Spelling.check(key, item));
            } else if (key == Key.IDS || key == Key.VENDOR_IDS) {
                Rule.split(value).forEach(PartIds.Range::parse);
            } else if (key == Key.NUMBERING) {
                Numbering.named(value);
            } else if (key == Key.PRODUCT_LINE_SINCE && !value.matches("\\d{4}")) {
                throw new IllegalArgumentException("\"" + value + "\" is not a year");
            }
        } catch (PatternSyntaxException e) {
            throw rule.fault(number, key.written() + " is not a regular expression: " + e.getDescription());
        } catch (IllegalArgumentException e) {
            throw rule.fault(number, key.written() + ": " + e.getMessage());
        }
    }

    private @Nullable Entry parent(FactKind kind, List<Entry> entries) {
        Entry parent = null;
        for (Entry earlier : entries) {
            if (earlier.kind() == kind && earlier.name().isEmpty()) {
                parent = earlier;
            } else if (earlier.kind() == kind && earlier.name().equals(rule.name())) {
                return earlier;
            }
        }
        return parent;
    }

    private void checkWhole(Entry entry) throws IOException {
        String name = rule.name();
        boolean findable = values.keySet().stream().anyMatch(key -> key.isSpellings() || key == Key.IDS);
        if (findable == name.isEmpty()) {
            throw rule.fault(rule.line(), findable ? "the heading lacks a name" : name + " has no names, parts or ids");
        }
        if (entry.kind().versioned() && !Release.of(name).version().isEmpty()) {
            throw rule.fault(rule.line(), "name the product without a version; versions are read from the text");
        }
        if (values.containsKey(Key.AMBIGUOUS_NAMES) && entry.cue(Key.NEAR) == null) {
            throw rule.fault(rule.line(), "ambiguous-names needs near, the words that must stand close by");
        }
        WindowedPattern pattern = entry.cue(Key.PATTERN);
        if ((pattern == null) != entry.text(Key.VALUE).isEmpty()) {
            throw rule.fault(rule.line(), "pattern and value go together");
        }
        if (pattern != null) {
            int groups = pattern.pattern().matcher("").groupCount();
            Matcher reference = Pattern.compile("\\$(\\d)").matcher(entry.text(Key.VALUE));
            while (reference.find()) {
                if (Integer.parseInt(reference.group(1)) > groups) {
                    throw rule.fault(
                            lineOf.getOrDefault(Key.VALUE, rule.line()), "pattern has no " + reference.group());
                }
            }
        }
    }

    private static String constant(String written) {
        return written.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
