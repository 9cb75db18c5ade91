package org.fabriclore.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/**
 * Reads rule files. A file has {@code [kind name]} headings, {@code key = value} lines and {@code #} comments. Below a
 * {@code [shorthand name]}, {@code {name}} stands for its pattern. The built-in files are the resources in
 * {@code rules/}, and are named here without that folder and without {@code .ini}.
 */
public final class RuleBook {

    /** The files that shape the index. Those in {@code query/} act on a request, and change without a rebuild. */
    static final List<String> INDEXING = List.of(
            "text",
            "facts/adapters",
            "facts/drivers",
            "facts/stacks",
            "facts/distros",
            "facts/mpi",
            "facts/system",
            "facts/settings",
            "errors/known",
            "errors/wordings",
            "errors/formats",
            "errors/codes",
            "errors/errnos",
            "errors/words",
            "errors/phrases",
            "setups",
            "answers",
            "patches");

    private static final Map<String, List<Rule>> READ = new ConcurrentHashMap<>();

    private RuleBook() {}

    /** The rules of a built-in file in their order, or those of every indexing file in a folder such as "facts/". */
    public static List<Rule> rules(String file) {
        if (!file.endsWith("/")) {
            return READ.computeIfAbsent(file, RuleBook::read);
        }
        List<Rule> rules = new ArrayList<>();
        for (String each : INDEXING) {
            rules.addAll(each.startsWith(file) ? rules(each) : List.of());
        }
        return rules;
    }

    public static Rule rule(String file, String name) {
        for (Rule rule : rules(file)) {
            if (rule.name().equals(name)) {
                return rule;
            }
        }
        throw new IllegalArgumentException("rules/" + file + ".ini has no rule \"" + name + "\"");
    }

    /** Changes with any rule that shapes the index, built in or the site's, and not with comments or examples. */
    public static String fingerprint(List<Rule> site) {
        CRC32 sum = new CRC32();
        for (String file : INDEXING) {
            add(rules(file), sum);
        }
        add(site, sum);
        return Long.toHexString(sum.getValue());
    }

    /** The rules in a text. The exception for a fault names the file, the line and the cause. */
    public static List<Rule> parse(String file, String text) throws IOException {
        List<Rule> rules = new ArrayList<>();
        Map<String, String> shorthands = new HashMap<>();
        String[] lines = text.replace("\ufeff", "").split("\n", -1);
        for (int at = nextLine(lines, 0); at < lines.length; ) {
            int heading = at + 1;
            String[] words = heading(file, heading, lines[at].strip());
            List<Rule.Setting> settings = new ArrayList<>();
            for (at = nextLine(lines, at + 1);
                    at < lines.length && !lines[at].strip().startsWith("[");
                    at = nextLine(lines, at + 1)) {
                settings.add(setting(file, at + 1, lines[at], shorthands));
            }
            String name = words.length == 2 ? words[1].strip() : "";
            Rule rule = new Rule(file, heading, words[0].toLowerCase(Locale.ROOT), name, settings);
            if (rule.kind().equals("shorthand")) {
                shorthands.put(
                        "{".concat(name).concat("}"),
                        "(?:".concat(rule.expression()).concat(")"));
            } else {
                rules.add(rule);
            }
        }
        return List.copyOf(rules);
    }

    static IOException fault(String file, int line, String cause) {
        return new IOException(file + ", line " + line + ": " + cause);
    }

    private static List<Rule> read(String file) {
        String name = "rules/".concat(file).concat(".ini");
        try (InputStream in = RuleBook.class.getClassLoader().getResourceAsStream(name)) {
            return parse(name, new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first line from here on that is neither blank nor a comment. */
    private static int nextLine(String[] lines, int from) {
        int at = from;
        while (at < lines.length && (lines[at].isBlank() || lines[at].strip().startsWith("#"))) {
            at++;
        }
        return at;
    }

    private static String[] heading(String file, int number, String line) throws IOException {
        if (!line.startsWith("[") || !line.endsWith("]")) {
            throw fault(file, number, "a heading such as [hca ConnectX-5] must come here");
        }
        return line.substring(1, line.length() - 1).strip().split(" ", 2);
    }

    private static Rule.Setting setting(String file, int number, String line, Map<String, String> shorthands)
            throws IOException {
        int equals = line.indexOf('=');
        if (equals < 0) {
            throw fault(file, number, "expected key = value");
        }
        String key = line.substring(0, equals).strip().toLowerCase(Locale.ROOT);
        String value = line.substring(equals + 1).strip();
        if (value.isEmpty()) {
            throw fault(file, number, key + " has no value");
        }
        if (value.indexOf('{') >= 0) {
            for (Map.Entry<String, String> shorthand : shorthands.entrySet()) {
                value = value.replace(shorthand.getKey(), shorthand.getValue());
            }
        }
        return new Rule.Setting(key, value, number);
    }

    private static void add(List<Rule> rules, CRC32 sum) {
        for (Rule rule : rules) {
            sum.update(String.join("\n", "", rule.kind(), rule.name()).getBytes(UTF_8));
            for (Rule.Setting setting : rule.settings()) {
                if (!setting.key().equals(Rule.EXAMPLE)) {
                    sum.update(String.join("\n", "", setting.key(), setting.value())
                            .getBytes(UTF_8));
                }
            }
        }
    }
}
