package org.fabriclore.extract.errors;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.jspecify.annotations.Nullable;

/** How one family of programs prints a message at one level, so that a message which no wording knows gets a name. */
final class LogFormat {

    enum Level {
        /** It stops work. */
        ERROR,
        /** An error that often only passes on a more exact one. */
        GENERAL,
        /** Fallout after a more exact error, and an error of its own without one. */
        SECOND,
        WARNING,
        /** Information. What a wording finds in it is routine. */
        QUIET,
        /** The message of a tool that has nothing to do with running a cluster. */
        FOREIGN
    }

    /** A message in this format. */
    record Printed(LogFormat format, MatchResult match) {

        Level level() {
            return format.level;
        }

        /** Empty where the line is no error, or says too little to tell one from another. */
        Optional<Name> name() {
            if (match.groupCount() == 0 || (format.needsTrouble && !GeneralRule.tellsOfFailure(match.group(1)))) {
                return Optional.empty();
            }
            String signature = GROUP.matcher(format.title)
                    .replaceAll(group ->
                            Matcher.quoteReplacement(Masks.gist(match.group(Integer.parseInt(group.group(1))))));
            return GeneralRule.isTelling(signature)
                            || CALL_AND_ERRNO.matcher(signature).matches()
                    ? Optional.of(Name.of(signature))
                    : Optional.empty();
        }
    }

    private static final Pattern GROUP = Pattern.compile("\\$(\\d)");
    private static final Pattern CALL_AND_ERRNO = Pattern.compile("[a-z]{4,}+[^A-Za-z]* \\(E[A-Z]++\\)");
    private static final Pattern LETTER = Pattern.compile("[A-Za-z]");
    private static final int SHORTEST_CUE = 3;
    private static final List<LogFormat> ALL =
            RuleBook.rules("errors/formats").stream().map(LogFormat::new).toList();

    private final Rule rule;
    private final Level level;
    private final String title;
    private final List<String> markers;
    private final boolean needsTrouble;
    private final boolean readsParagraph;

    /** Compiled at first use. Threads may race to do it, to the same end. */
    private volatile @Nullable Pattern pattern;

    private LogFormat(Rule rule) {
        this.rule = rule;
        level = Level.valueOf(rule.kind().toUpperCase(Locale.ROOT));
        title = rule.name();
        markers = rule.items("markers");
        needsTrouble = rule.text("needs").equals("trouble");
        readsParagraph = rule.text("reach").equals("paragraph");
    }

    static Optional<Printed> of(Message message) {
        return of(message.text(), message.withRest());
    }

    private static Optional<Printed> of(String line, String paragraph) {
        for (LogFormat format : ALL) {
            if (format.isMarkedIn(line)) {
                Matcher matcher = format.pattern().matcher(format.readsParagraph ? paragraph : line);
                if (matcher.find()) {
                    return Optional.of(new Printed(format, matcher.toMatchResult()));
                }
            }
        }
        return Optional.empty();
    }

    /** Whether the line is a message of some family, and so not the rest of the line above it. */
    static boolean opens(String line) {
        return of(line, line).isPresent();
    }

    static boolean isAt(Level level, String line) {
        return of(line, line).filter(printed -> printed.level() == level).isPresent();
    }

    /** Whether the text begins as a family's signatures do. */
    static boolean mayTitle(String text) {
        return ALL.stream().anyMatch(format -> {
            int group = format.title.indexOf('$');
            return group > 0 && text.startsWith(format.title.substring(0, group));
        });
    }

    /** The markers that pick a message even where it has no word of failure. */
    static List<String> cues() {
        return ALL.stream()
                .filter(format -> format.title.contains("$") && !format.needsTrouble)
                .flatMap(format -> format.markers.stream())
                .filter(marker -> LETTER.matcher(marker).results().count() >= SHORTEST_CUE)
                .distinct()
                .toList();
    }

    private boolean isMarkedIn(String line) {
        for (String marker : markers) {
            if (line.contains(marker)) {
                return true;
            }
        }
        return false;
    }

    private Pattern pattern() {
        Pattern compiled = pattern;
        if (compiled == null) {
            compiled = rule.pattern();
            pattern = compiled;
        }
        return compiled;
    }
}
