package org.fabriclore.extract.facts;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Reads one vocabulary file: {@code [kind Name]} headings, each followed by {@code key = value} lines. */
final class VocabularyFile {

    private final String file;
    private final boolean checked;
    private final List<Entry> entries;
    private final Map<Key, String> values = new EnumMap<>(Key.class);
    private final Map<Key, Integer> lineOf = new EnumMap<>(Key.class);
    private @Nullable FactKind kind;
    private String name = "";
    private int headingLine;

    private VocabularyFile(String file, boolean checked, List<Entry> entries) {
        this.file = file;
        this.checked = checked;
        this.entries = entries;
    }

    /**
     * Appends the file's entries to those read before, from which they may inherit.
     *
     * @param checked whether to try every value now, which is slow; tests do that for the built-in files
     */
    static void read(String file, String text, boolean checked, List<Entry> entries) throws IOException {
        new VocabularyFile(file, checked, entries).read(text.replace("\ufeff", ""));
    }

    private void read(String text) throws IOException {
        int number = 0;
        for (String raw : text.split("\n", -1)) {
            number++;
            String line = raw.strip();
            if (line.startsWith("[")) {
                finishEntry();
                startEntry(line, number);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                set(line, number);
            }
        }
        finishEntry();
    }

    private void startEntry(String line, int number) throws IOException {
        if (!line.endsWith("]")) {
            throw fault(number, "a heading looks like [hca ConnectX-5]");
        }
        String[] words = line.substring(1, line.length() - 1).strip().split(" ", 2);
        try {
            kind = FactKind.valueOf(constant(words[0]));
        } catch (IllegalArgumentException e) {
            List<String> kinds =
                    Arrays.stream(FactKind.values()).map(FactKind::key).toList();
            throw fault(number, "unknown kind \"" + words[0] + "\"; the kinds are " + String.join(", ", kinds));
        }
        name = words.length == 2 ? words[1].strip() : "";
        headingLine = number;
    }

    private void set(String line, int number) throws IOException {
        int equals = line.indexOf('=');
        if (kind == null || equals < 0) {
            throw fault(number, kind == null ? "a heading such as [hca Name] must come first" : "expected key = value");
        }
        String written = line.substring(0, equals).strip();
        Key key;
        try {
            key = Key.valueOf(constant(written));
        } catch (IllegalArgumentException e) {
            List<String> keys = Arrays.stream(Key.values()).map(Key::written).toList();
            throw fault(number, "unknown key \"" + written + "\"; the keys are " + String.join(", ", keys));
        }
        String value = line.substring(equals + 1).strip();
        if (value.isEmpty()) {
            throw fault(number, key.written() + " has no value");
        }
        // A repeated key goes on: with more items for a list, with more alternatives for an expression.
        String earlier = values.get(key);
        values.put(key, earlier == null ? value : earlier + (key.isExpression() ? "|" : ", ") + value);
        lineOf.put(key, number);
        if (checked) {
            check(key, key.isExpression() || earlier == null ? value : earlier + ", " + value, number);
        }
    }

    private void check(Key key, String value, int number) throws IOException {
        try {
            if (key.isExpression()) {
                new Cue(value).pattern();
            } else if (key.isSpellings()) {
                Entry.items(value).forEach(item -> Spelling.check(key, item));
            } else if (key == Key.IDS || key == Key.VENDOR_IDS) {
                Entry.items(value).forEach(PartIds.Range::parse);
            } else if (key == Key.NUMBERING) {
                Numbering.named(value);
            } else if (key == Key.PRODUCT_LINE_SINCE && !value.matches("\\d{4}")) {
                throw new IllegalArgumentException("\"" + value + "\" is not a year");
            }
        } catch (PatternSyntaxException e) {
            throw fault(number, key.written() + " is not a regular expression: " + e.getDescription());
        } catch (IllegalArgumentException e) {
            throw fault(number, key.written() + ": " + e.getMessage());
        }
    }

    private void finishEntry() throws IOException {
        if (kind == null) {
            return;
        }
        Entry entry = new Entry(kind, name, values, parent());
        if (checked) {
            checkWhole(entry);
        }
        entries.add(entry);
        values.clear();
        lineOf.clear();
    }

    private @Nullable Entry parent() {
        Entry parent = null;
        for (Entry earlier : entries) {
            if (earlier.kind() == kind && earlier.name().isEmpty()) {
                parent = earlier;
            } else if (earlier.kind() == kind && earlier.name().equals(name)) {
                return earlier;
            }
        }
        return parent;
    }

    private void checkWhole(Entry entry) throws IOException {
        boolean findable = values.keySet().stream().anyMatch(key -> key.isSpellings() || key == Key.IDS);
        if (findable == name.isEmpty()) {
            throw fault(headingLine, findable ? "the heading lacks a name" : name + " has no names, parts or ids");
        }
        if (entry.kind().versioned() && !Release.of(name).version().isEmpty()) {
            throw fault(headingLine, "name the product without a version; versions are read from the text");
        }
        if (values.containsKey(Key.AMBIGUOUS_NAMES) && entry.cue(Key.NEAR) == null) {
            throw fault(headingLine, "ambiguous-names needs near, the words that must stand close by");
        }
        Cue pattern = entry.cue(Key.PATTERN);
        if ((pattern == null) != entry.text(Key.VALUE).isEmpty()) {
            throw fault(headingLine, "pattern and value go together");
        }
        if (pattern != null) {
            int groups = pattern.pattern().matcher("").groupCount();
            Matcher reference = Pattern.compile("\\$(\\d)").matcher(entry.text(Key.VALUE));
            while (reference.find()) {
                if (Integer.parseInt(reference.group(1)) > groups) {
                    throw fault(lineOf.getOrDefault(Key.VALUE, headingLine), "pattern has no " + reference.group());
                }
            }
        }
    }

    private static String constant(String written) {
        return written.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    private IOException fault(int line, String cause) {
        return new IOException(file + ", line " + line + ": " + cause);
    }
}
