package org.fabriclore.extract.errors;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.fabriclore.text.Shape;

/** Tells an error that happened from one that is denied, supposed or discussed, and from the code that prints it. */
final class Prose {

    private static final int NEAR = 70;
    private static final int SMALL_WORDS_IN_A_MESSAGE = 2;
    private static final Pattern SOURCE_CODE = Pattern.compile(
            "%(?:[sdux]|l+[dux]|p[eSI])\\b|\\\\n\"|[\\w)\\]];(?: *$| +(?:\\}|/\\*|break|return|goto))|\\) \\{|^[+-]? *(?:case \\w+:|#define|#include|if \\(|return |/\\*|\\* |//|[\\w>.\\[\\]-]+ [|!=]?= )|^[+-] {2,}|\\b(?:printf|printk|pr_\\w+|dev_\\w+|perror)\\(.{0,40}\"");
    private static final Pattern DENIAL = Pattern.compile(
            "(?i)(?:\\b(?:no|never|without|instead of|rather than|no longer \\w+)|(?:\\bnot|n't) (?:see|seen|seeing|get|getting|got|hit|have|observe|produce|show)\\b)(?: (?:such|more|the|an?|any|that|this|longer|errors?|see|seen|saw|got|get))*[ \"'`“‘(]*(?:BUG: |WARNING: )?$");
    private static final Pattern SUPPOSITION =
            Pattern.compile("(?i)\\b(?:if|in case|should|would|shall|must|may|might|will|can|could|unless)\\b[^.:,]*$");
    private static final Pattern TELLS_OF_FAILURE = Pattern.compile(
            "(?i)\\b(?:got|gets?|getting|see|seeing|seen|saw|hit|hitting|encounter\\w*|observ\\w+|problem|fail(?:s|ed|ing)|die[sd]|abort\\w*|crash\\w*|receiv(?:ed|ing)|code ?=|Event:)");

    private static final Pattern COMMIT_SUBJECT = Pattern.compile(
            "^(?:Subject|Fixes|Re|Link|Closes|Reported-by|[vV]\\d+):|^v\\d[\\d.]*: |branch HEAD: |\\[(?:PATCH|syzbot)|\\b\\p{XDigit}{12} \\(\"|^(?:[-*] |\\p{XDigit}{7,40} )?(?:[\\w/{},.-]+: ){1,3}(?i:fix|add|remove|use|avoid|handle|return|don't|do not|make|prevent|check|set|drop|move|print|report|improve|simplify|allow|convert|replace|refactor|clean|free|release|correct|propagate|support|introduce|update|change|log|silence|skip|ensure|delete|rename|stop|fail|warn|retry|test|unwind|destroy|clear|reduce|suppress|ignore|disable|enable|split|treat|restore|revert) (?!failed|error\\b[ :]*-?\\d)");

    private static final Pattern CODE_TALK_BEFORE = Pattern.compile(
            "(?i)\\b(?:return(?:ing)?|sets?|marks?|dispatch\\w*|avoid|generates?|maps?|reply|revert|continues? to|think)\\b|\\w/\\w+: |\\{");
    private static final Pattern CODE_TALK_AFTER =
            Pattern.compile(",$|, [A-Z]{2}\\w*_| (?:is \\d|will be|or [A-Z]{2})");

    private static final Pattern QUOTATION = Pattern.compile("(?<=[a-z:,] )[\"“`]([^\"“”`]{15,300})[\"”`](?![\\w(])");

    private Prose() {}

    /** Whether the name of a status in this span is a developer's word for it, in a change log or a review. */
    static boolean discussesCode(String text, int start, int end) {
        return CODE_TALK_BEFORE.matcher(before(text, start)).find()
                || CODE_TALK_AFTER.matcher(text).region(end, text.length()).lookingAt()
                || supposes(text, start);
    }

    static boolean isSourceCode(String text) {
        return SOURCE_CODE.matcher(text).find();
    }

    static boolean isCommitSubject(String text) {
        return COMMIT_SUBJECT.matcher(text).find();
    }

    /** Whether the words before this position say that the error was not seen. */
    static boolean denies(String text, int at) {
        return DENIAL.matcher(before(text, at)).find();
    }

    /** Whether the words before this position only suppose the error. */
    static boolean supposes(String text, int at) {
        return SUPPOSITION.matcher(before(text, at)).find();
    }

    /** Whether the words around this span tell of something that happened. */
    static boolean tellsOfFailure(String text, int start, int end) {
        String after = text.substring(end, Math.min(text.length(), end + NEAR / 3));
        return TELLS_OF_FAILURE.matcher(before(text, start) + " " + after).find();
    }

    /** Whether a quotation mark opens just before this position. */
    static boolean quotes(String text, int at) {
        return at > 0 && "\"'`“‘".indexOf(text.charAt(at - 1)) >= 0 && (at == 1 || text.charAt(at - 2) == ' ');
    }

    /** What stands between double quotation marks or backticks, unless the sentence denies or supposes it. */
    static List<MatchResult> quotations(String text) {
        return QUOTATION
                .matcher(text)
                .results()
                .filter(quote -> !denies(text, quote.start(1)) && !supposes(text, quote.start(1)))
                .toList();
    }

    static boolean isSentence(String text) {
        return Shape.isTalk(text, SMALL_WORDS_IN_A_MESSAGE);
    }

    /** Whether none of a sentence's small words stand before this position. */
    static boolean isTerseUpTo(String text, int at) {
        return !Shape.isTalk(before(text, at), 0);
    }

    private static String before(String text, int at) {
        return text.substring(Math.max(0, at - NEAR), at);
    }
}
