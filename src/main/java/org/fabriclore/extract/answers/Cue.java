package org.fabriclore.extract.answers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of phrase that judging looks for. {@code cues.txt} lists the phrases of each and says what they mean. */
enum Cue {
    FIXED,
    APPROVES,
    WORKS,
    FOUND,
    ACCOUNT,
    CREDIT,
    REFERENCE,
    CHANGE,
    DEED,
    PATCH,
    THANKS,
    HEDGE,
    CONDITION,
    QUESTION,
    CONTRAST,
    ELSEWHERE,
    FAILS,
    SETBACK,
    RELAPSE,
    POSTPONED,
    REMEDY,
    HINT,
    REASONING,
    INQUIRY,
    SEQUEL,
    OFFER,
    RELEASED,
    COMMON,
    SMALL_TALK,
    TROUBLE,
    ANNOUNCING_SUBJECT,
    ANNOUNCING_TEXT,
    DEBATE,
    PROPOSING,
    ROBOT_SUBJECT,
    SOLICITATION;

    private static final Map<Cue, Pattern> PATTERNS = load();

    /** Whether text in the form of {@link Wording} holds such a phrase. */
    boolean in(String words) {
        return matcher(words).find();
    }

    /** Each match starts at the space before the phrase and ends before the space after it. */
    Matcher matcher(String words) {
        return Objects.requireNonNull(PATTERNS.get(this)).matcher(words);
    }

    private static Map<Cue, Pattern> load() {
        Map<Cue, List<String>> phrases = new EnumMap<>(Cue.class);
        List<String[]> shorthands = new ArrayList<>();
        List<String> section = new ArrayList<>();
        for (String line : read().lines().toList()) {
            if (line.startsWith("[")) {
                section = new ArrayList<>();
                phrases.put(valueOf(line.substring(1, line.length() - 1).toUpperCase(Locale.ROOT)), section);
            } else if (line.contains(" = ")) {
                shorthands.add(line.split(" = ", 2));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                section.add(line);
            }
        }
        Map<Cue, Pattern> patterns = new EnumMap<>(Cue.class);
        phrases.forEach((cue, lines) -> {
            String any = String.join("|", lines);
            for (String[] shorthand : shorthands) {
                any = any.replace(shorthand[0], "(" + shorthand[1] + ")");
            }
            patterns.put(cue, Pattern.compile(" (?:" + any.replaceAll("\\((?!\\?)", "(?:") + ")(?= )"));
        });
        return patterns;
    }

    private static String read() {
        try (InputStream in = Objects.requireNonNull(Cue.class.getResourceAsStream("cues.txt"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
