package org.fabriclore.extract.errors;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.jspecify.annotations.Nullable;

/** Reads an errno in any of its spellings: {@code -12}, {@code errno 12}, {@code ENOMEM}, or the C library's text. */
final class Errno {

    private record Row(String number, String name, String text) {
        static Row of(Rule.Setting line) {
            String[] nameAndText = line.value().split(" ", 2);
            return new Row(line.key(), nameAndText[0], nameAndText[1]);
        }
    }

    private static final List<Row> ROWS = RuleBook.rule("errors/errnos", "errnos").settings().stream()
            .map(Row::of)
            .toList();
    private static final Map<String, String> NAMES = namesByNumberAndName();
    private static final List<Row> LONGEST_TEXT_FIRST = ROWS.stream()
            .sorted(Comparator.comparingInt(row -> -row.text().length()))
            .toList();
    private static final PhraseFinder TEXTS =
            new PhraseFinder(LONGEST_TEXT_FIRST.stream().map(Row::text).toList());

    /** A bare -1 is no errno: it is what a call returns when the errno is elsewhere. */
    private static final Pattern CODE = Pattern.compile(
            "(?i:errno)[ =:(]+-?(\\d{1,3})\\b|(?<![\\w.)\\]*-])-(?!1\\b)(\\d{1,3})(?![\\w.-]\\w|\\w)|-?\\b(E[A-Z2_]{2,14})\\b");

    private static final Pattern RETURNED = Pattern.compile(
            "(?i).(?:[ ,.:=(]|with|error|err|code|ret|rc|returned){1,12}+([2-9]|\\d{2,3})(?:$|[ ,)])(?!bytes|entries)");

    private static final String MARK = "\0";
    private static final Pattern MARK_WITH_LEAD_IN = Pattern.compile(
            "(?i)(?:[ ,:;=(\\[-]|['\"](?=\\x00)|\\b(?:with|err|errno|ret|retval|rc|rv|res|is|says|code|status|returned|reason|error(?= ?=)|(?<=with |[,(]|, )error|(?<=[ =:])-?\\d{1,3}(?=[ ,:(-]{1,3}\\x00))\\b){0,24}+"
                    + "\\x00(?: ?\\(-?\\d+\\))?[)\\]'\".!]*");

    /** A message without its errno, and that errno's name. */
    record Split(String rest, @Nullable String name) {}

    private Errno() {}

    /** The errno in what follows the name of a failed call. The verbs return theirs as a positive number. */
    static Optional<String> afterCall(String text) {
        return Optional.ofNullable(split(text).name()).or(() -> {
            Matcher returned = RETURNED.matcher(text);
            return returned.lookingAt() ? Optional.ofNullable(NAMES.get(returned.group(1))) : Optional.empty();
        });
    }

    /** Whether the text holds the C library's words for an errno, after a colon as {@code perror} puts them. */
    static boolean isPrintedIn(String text) {
        return TEXTS.in(text).stream()
                .anyMatch(hit -> text.startsWith(": ", hit.start() - 2)
                        && text.startsWith(LONGEST_TEXT_FIRST.get(hit.phrase()).text(), hit.start()));
    }

    /** Whether the text ends as {@code perror} ends a line. */
    static boolean ends(String text) {
        return ROWS.stream().anyMatch(row -> text.endsWith(row.text()));
    }

    /** Where the last of the C library's texts ends, or -1. */
    static int endOfText(String text) {
        return TEXTS.in(text).stream()
                .filter(hit -> hit.start() > 0
                        && text.startsWith(LONGEST_TEXT_FIRST.get(hit.phrase()).text(), hit.start()))
                .mapToInt(hit -> hit.start()
                        + LONGEST_TEXT_FIRST.get(hit.phrase()).text().length())
                .max()
                .orElse(-1);
    }

    /** The name of the errno that this is the C library's text for, in any case. */
    static Optional<String> named(String text) {
        return ROWS.stream()
                .filter(row -> row.text().equalsIgnoreCase(text))
                .map(Row::name)
                .findFirst();
    }

    static List<String> texts() {
        return ROWS.stream().map(Row::text).toList();
    }

    static Split split(String text) {
        String name = null;
        String marked = text;
        List<PhraseFinder.Hit> hits = TEXTS.in(text).stream()
                .sorted(Comparator.comparingInt(PhraseFinder.Hit::start).thenComparingInt(PhraseFinder.Hit::phrase))
                .toList();
        for (PhraseFinder.Hit hit : hits) {
            Row row = LONGEST_TEXT_FIRST.get(hit.phrase());
            int end = hit.start() + row.text().length();
            if (name == null && hit.start() > 0 && isWhole(text, hit.start(), row.text())) {
                name = row.name();
                marked = text.substring(0, hit.start()) + MARK + text.substring(end);
            }
        }
        StringBuilder rest = new StringBuilder();
        Matcher code = CODE.matcher(marked);
        while (code.find()) {
            String found = NAMES.get(code.group(code.group(1) != null ? 1 : code.group(2) != null ? 2 : 3));
            if (found != null && (name == null || name.equals(found))) {
                name = found;
                code.appendReplacement(rest, MARK);
            }
        }
        code.appendTail(rest);
        return new Split(name == null ? text : MARK_WITH_LEAD_IN.matcher(rest).replaceAll(""), name);
    }

    /** "Cannot allocate memory for the map" is a program's own sentence, and no errno. */
    private static boolean isWhole(String text, int start, String words) {
        int end = start + words.length();
        if (!text.regionMatches(true, start, words, 0, words.length())) {
            return false;
        }
        String after = text.substring(end, Math.min(text.length(), end + 5)).toLowerCase(Locale.ROOT);
        boolean goesOn = after.matches("[a-z].*| (?:for|on|in|of|to|from)\\b.*");
        return !goesOn && (text.startsWith(words, start) || !Character.isLetter(text.charAt(Math.max(0, start - 2))));
    }

    private static Map<String, String> namesByNumberAndName() {
        Map<String, String> names = new HashMap<>();
        for (Row row : ROWS) {
            names.put(row.number(), row.name());
            names.put(row.name(), row.name());
        }
        return Map.copyOf(names);
    }
}
