package org.fabriclore.extract.answers;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/** The kinds of phrase that judging looks for. {@code rules/answers.ini} lists the phrases of each and says what they mean. */
enum PhraseGroup {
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
    WANTS_OUTPUT,
    SAME_HERE,
    NO_NEWS,
    HOUSEKEEPING,
    REFERRAL,
    YES_OR_NO,
    CAUSE,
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

    private final Pattern pattern = compile(name().toLowerCase(Locale.ROOT).replace('_', '-'));

    /** Whether text in the form of {@link NormalizedText} holds such a phrase. */
    boolean in(String words) {
        return matcher(words).find();
    }

    /** Each match starts at the space before the phrase and ends before the space after it. */
    Matcher matcher(String words) {
        return pattern.matcher(words);
    }

    /** Groups that capture nothing are quicker. */
    private static Pattern compile(String rule) {
        String any = RuleBook.rule("answers", rule).expression().replaceAll("\\((?!\\?)", "(?:");
        return Pattern.compile(" (?:" + any + ")(?= )");
    }
}
