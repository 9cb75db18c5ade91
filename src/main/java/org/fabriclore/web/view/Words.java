package org.fabriclore.web.view;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.patches.Fix;
import org.jspecify.annotations.Nullable;

/** How pages spell numbers, dates and what a mail left unsaid. */
public final class Words {

    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern(
                    "d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    private Words() {}

    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    public static String day(@Nullable Instant date) {
        return date == null ? "undated" : DAY.format(date);
    }

    public static String minute(@Nullable Instant date) {
        return date == null ? "undated" : MINUTE.format(date);
    }

    public static String author(String name) {
        return name.isBlank() ? "Unknown author" : name;
    }

    public static String title(String subject) {
        return subject.isBlank() ? "(no subject)" : subject;
    }

    public static String capital(String word) {
        return word.isEmpty() ? word : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    /** Why a patch is listed, to follow its date. */
    public static String reason(Fix.Evidence evidence) {
        return switch (evidence) {
            case IN_THREAD -> "";
            case BUG_ID -> " · names this bug's id";
            case CITES_REPORT -> " · cites this thread";
            case NAMED_IN_REPLY -> " · named in a reply here";
            case BLAMED_COMMIT -> " · fixes the commit that is blamed here";
            case SAME_TRACE -> " · has the same stack trace";
        };
    }

    public static String meaning(Status status) {
        return switch (status) {
            case SOLVED -> "The asker confirmed a fix, a maintainer applied one, or the archive's owner accepted one";
            case SUGGESTED -> "Somebody gave advice or a patch, and nobody confirmed it";
            case OPEN -> "No answer was found in the thread";
        };
    }
}
