package org.fabriclore.sync;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells, by their names, the volumes and folders of an archive that can no longer grow. */
final class Periods {

    /** Mailman files a mail under its own date while that is at most 15 days off. */
    private static final Period GRACE = Period.ofDays(20);

    private static final Pattern PERIOD = Pattern.compile(
            "(?<!\\d)((?:19|20)\\d\\d)(?:q([1-4])|[-/]?(\\d\\d)(\\d\\d)?(?!\\d)|[-/]?([a-z]{3})|(?!\\d))");

    private Periods() {}

    /** The latest period that has begun always counts as open, whatever the date. */
    static Set<String> closed(Collection<String> names, Instant now) {
        LocalDate horizon = LocalDate.ofInstant(now, ZoneOffset.UTC).minus(GRACE);
        LocalDate latest = names.stream()
                .flatMap(name -> endOf(name).stream())
                .filter(end -> end.getYear() <= horizon.getYear() + 1)
                .max(LocalDate::compareTo)
                .orElse(LocalDate.MIN);
        return names.stream()
                .filter(name -> endOf(name)
                        .filter(end -> end.isBefore(horizon) && end.isBefore(latest))
                        .isPresent())
                .collect(Collectors.toSet());
    }

    /** The first day after the period. A day's name may stand for a week, and an unknown month's for its year. */
    private static Optional<LocalDate> endOf(String name) {
        Matcher period = PERIOD.matcher(name.toLowerCase(Locale.ROOT));
        if (!period.find()) {
            return Optional.empty();
        }
        int year = Integer.parseInt(period.group(1));
        try {
            LocalDate month = LocalDate.of(year, lastMonth(period), 1);
            return Optional.of(
                    period.group(4) == null
                            ? month.plusMonths(1)
                            : month.withDayOfMonth(Integer.parseInt(period.group(4)))
                                    .plusWeeks(1));
        } catch (DateTimeException noPeriod) {
            return Optional.empty();
        }
    }

    private static int lastMonth(Matcher period) {
        if (period.group(2) != null) {
            return 3 * Integer.parseInt(period.group(2));
        }
        if (period.group(3) != null) {
            return Integer.parseInt(period.group(3));
        }
        return Arrays.stream(Month.values())
                .filter(month -> month.name().substring(0, 3).equalsIgnoreCase(period.group(5)))
                .findFirst()
                .orElse(Month.DECEMBER)
                .getValue();
    }
}
