package org.fabriclore.archive;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;
import org.jspecify.annotations.Nullable;

/** Dates as mailers and archivers write them, which is seldom as RFC 5322 asks. A time without a zone is taken as UTC. */
final class Dates {

    private static final int LONGEST = 120;
    private static final Pattern STANDARD = Pattern.compile(
            "(?:\\w{3}, +)?(\\d\\d?) (\\w{3}) ([12]\\d{3}) ([01]\\d|2[0-3]):([0-5]\\d):([0-5]\\d) ([-+](?:0\\d|1[0-4])[0-5]\\d)(?: \\(\\w*\\))?");
    private static final List<String> STANDARD_MONTHS =
            List.of("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec");
    private static final Pattern COMMENT = Pattern.compile("\\([^()]*\\)?");
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(?<!\\d)(\\d{4})[-/.年](\\d\\d?)[-/.月](\\d\\d?)(?:[t日]|\\b)");
    private static final Pattern YEAR_LAST = Pattern.compile("(?<![\\d.:])(\\d\\d?)([./])(\\d\\d?)\\2(\\d{4})\\b");
    private static final Pattern TIME = Pattern.compile(
            "(?<![\\d+-])(\\d\\d?)[:.] ?(\\d\\d?)(?:[:.] ?(\\d\\d?)(?:[.,]\\d+)?)?(?!\\d)(?: ?([ap])\\.?m\\b)?");
    private static final Pattern OFFSET =
            Pattern.compile("(?:[-+]?([-+]) ?| (?=0\\d[03]0\\b))(\\d\\d??):?(\\d\\d)?(?!\\d)");
    private static final Pattern TOKEN = Pattern.compile("\\p{L}+|\\d{1,9}");

    private static final List<Pattern> MONTHS = RuleBook.rule("text", "months").items("items").stream()
            .map(Pattern::compile)
            .toList();

    private static final Map<String, String> ZONES =
            RuleBook.rule("text", "time zones").keysByItem();

    private Dates() {}

    /** Null where the text names no day, or one that could be read two ways. */
    static @Nullable Instant parse(String field) {
        try {
            Matcher standard = STANDARD.matcher(field);
            if (standard.matches() && STANDARD_MONTHS.contains(standard.group(2))) {
                return LocalDate.of(
                                number(standard, 3),
                                STANDARD_MONTHS.indexOf(standard.group(2)) + 1,
                                number(standard, 1))
                        .atTime(number(standard, 4), number(standard, 5), number(standard, 6))
                        .toInstant(ZoneOffset.of(standard.group(7)));
            }
            return field.isEmpty() ? null : pieceTogether(field);
        } catch (DateTimeException impossible) {
            return null;
        }
    }

    private static @Nullable Instant pieceTogether(String field) {
        String whole = EncodedWords.decode(field.substring(0, Math.min(field.length(), LONGEST)))
                .toLowerCase(Locale.ROOT);
        StringBuilder text = new StringBuilder(COMMENT.matcher(whole).replaceAll(" "));
        LocalDate day = takeNumericDay(text);
        Matcher time = TIME.matcher(text.toString());
        long seconds = 0;
        if (time.find()) {
            seconds = secondOfDay(time) - 60L * takeZone(text, time.end(), whole);
            blank(text, time);
        }
        day = day == null ? namedDay(tokens(text)) : day;
        return day == null ? null : day.atStartOfDay().toInstant(ZoneOffset.UTC).plusSeconds(seconds);
    }

    private static @Nullable LocalDate takeNumericDay(StringBuilder text) {
        Matcher iso = YEAR_FIRST.matcher(text.toString());
        if (iso.find()) {
            blank(text, iso);
            return LocalDate.of(number(iso, 1), number(iso, 2), number(iso, 3));
        }
        Matcher local = YEAR_LAST.matcher(text.toString());
        if (!local.find()) {
            return null;
        }
        blank(text, local);
        int first = number(local, 1);
        int second = number(local, 3);
        if (local.group(2).equals(".") || first > 12 || first == second) {
            return LocalDate.of(number(local, 4), second, first);
        }
        return second > 12 ? LocalDate.of(number(local, 4), first, second) : null;
    }

    private static long secondOfDay(Matcher time) {
        int hour = number(time, 1);
        if (time.group(4) != null && hour <= 12) {
            hour = hour % 12 + (time.group(4).equals("p") ? 12 : 0);
        }
        if (hour > 24 || number(time, 2) > 59 || number(time, 3) > 60) {
            throw new DateTimeException("no time of day");
        }
        return hour * 3600L + number(time, 2) * 60L + Math.min(number(time, 3), 59);
    }

    private static int takeZone(StringBuilder text, int afterTime, String withComments) {
        Matcher offset = OFFSET.matcher(text.toString());
        if (offset.find(afterTime)) {
            blank(text, offset);
            int minutes = number(offset, 2) * 60 + number(offset, 3);
            return minutes > 18 * 60 ? 0 : "-".equals(offset.group(1)) ? -minutes : minutes;
        }
        List<String> words =
                tokens(withComments.replace("central europe", "cet ").replace("eastern europe", "eet "));
        int summer = words.contains("dst") || words.contains("daylight") || words.contains("summer") ? 60 : 0;
        return words.stream()
                .filter(ZONES::containsKey)
                .findFirst()
                .map(name -> Integer.parseInt(ZONES.getOrDefault(name, "0")) + summer)
                .orElse(0);
    }

    private static @Nullable LocalDate namedDay(List<String> tokens) {
        int month = 0;
        List<String> numbers = new ArrayList<>();
        for (String token : tokens) {
            if (token.charAt(0) <= '9') {
                numbers.add(token);
            } else if (numbers.size() < 2) {
                // The last name counts: "mar" is also a Tuesday.
                for (int i = 0; i < MONTHS.size(); i++) {
                    month = MONTHS.get(i).matcher(token).matches() ? i + 1 : month;
                }
            }
        }
        if (month == 0 || numbers.size() < 2) {
            return null;
        }
        int yearAt = numbers.get(0).length() == 4 ? 0 : 1;
        int year = Integer.parseInt(numbers.get(yearAt));
        year += year < 50 ? 2000 : year < 1000 ? 1900 : 0;
        return year > 9999 ? null : LocalDate.of(year, month, Integer.parseInt(numbers.get(1 - yearAt)));
    }

    private static List<String> tokens(CharSequence text) {
        return TOKEN.matcher(text).results().map(MatchResult::group).toList();
    }

    private static int number(MatchResult found, int group) {
        return found.group(group) == null ? 0 : Integer.parseInt(found.group(group));
    }

    private static void blank(StringBuilder text, MatchResult found) {
        text.replace(found.start(), found.end(), " ".repeat(found.end() - found.start()));
    }
}
