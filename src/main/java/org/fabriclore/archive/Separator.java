package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The line before a mail in an mbox file. Many writers escape nothing, so a line that starts with {@code From }
 * separates only where it has the right shape and headers follow. The vaguer its shape, the more they must show.
 */
record Separator(String line) {

    static final Separator NONE = new Separator("");
    static final String FROM = "From ";
    static final int LONGEST = 400;

    private static final Pattern DATED = Pattern.compile("From (?=.*\\b\\d{4}\\b).*\\s\\d\\d?[:.]\\d\\d(?:[:.]\\d\\d)?"
            + "(?:\\s+(?:[-+]?\\d{2,4}|[A-Z]{1,5}(?:[-+][\\d:]+)?|\\(.*\\)|remote from \\S+)){0,4}");
    private static final Pattern ADDRESSED =
            Pattern.compile("From(?: (?:\\S*@\\S*|\\S+ at \\S+|-|MAILER-DAEMON|nobody)(?:\\s.*\\d.*)?)?");
    private static final Pattern VAGUE = Pattern.compile("From (?:\\S+|.*\\d:\\d\\d.*)");
    private static final Pattern GIT_PATCH = Pattern.compile("From \\p{XDigit}{7,64} Mon Sep 17 00:00:00 2001");
    private static final Pattern OBSCURED = Pattern.compile("From \\S+ at \\S+  .*");
    private static final Pattern PIPERMAIL = Pattern.compile("\\S  [A-Z][a-z]{2}[ ,]");
    private static final Pattern GLUED =
            Pattern.compile("(?<=[^\\s>:|\"'])From \\S+(?: at \\S+)? +\\w{3} \\w{3} [ \\d]\\d [\\d:]{8} \\d{4}\\s*$");
    private static final Pattern SENDER = Pattern.compile("^From (\\S+ at )?\\S*");
    private static final Pattern PLACEHOLDER_TIME = Pattern.compile("00:00:00 (1970|2000|2001)$");

    Separator {
        line = line.strip();
    }

    /** Where in a line one starts, as when a file without a last line end was joined to another; else negative. */
    static int gluedIn(String line) {
        Matcher glued = GLUED.matcher(line);
        return glued.find() ? glued.start() : -1;
    }

    boolean isPresent() {
        return !line.isEmpty();
    }

    /** The headers of the mail that this line starts; null where it starts none. */
    @Nullable
    Headers headersIn(String following) {
        if (line.length() >= LONGEST) {
            return null;
        }
        Headers headers = new Headers(following.stripLeading().getBytes(ISO_8859_1));
        boolean direct = !following.isEmpty() && !Character.isWhitespace(following.charAt(0));
        boolean identified = headers.areOfMail() && headers.has("message-id");
        boolean starts;
        if (DATED.matcher(line).matches()) {
            starts = direct ? headers.mailFields() > 0 || headers.areEndless() : identified;
        } else if (ADDRESSED.matcher(line).matches()) {
            starts = direct && headers.areOfMail();
        } else {
            starts = direct && identified && VAGUE.matcher(line).matches();
        }
        return starts ? headers : null;
    }

    /** Whether another separator, with its headers, was pasted into this one's mail: a patch from git, or a raw mail. */
    boolean encloses(Separator other, Headers ours, Headers theirs) {
        boolean patch = GIT_PATCH.matcher(other.line).matches();
        if (OBSCURED.matcher(line).matches() && ours.areOfPipermail()) {
            return patch || theirs.has("received") || theirs.has("return-path");
        }
        return patch && isPresent() && !GIT_PATCH.matcher(line).matches() && !theirs.has("message-id");
    }

    /** Pipermail puts two spaces before the date. */
    boolean isLikePipermails() {
        return PIPERMAIL.matcher(line).find();
    }

    /** The time of arrival as written; empty where the writer put a constant. */
    String time() {
        return PLACEHOLDER_TIME.matcher(line).find() ? "" : SENDER.matcher(line).replaceFirst("");
    }
}
