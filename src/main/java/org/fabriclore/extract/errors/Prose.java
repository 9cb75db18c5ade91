package org.fabriclore.extract.errors;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.text.Shape;

/** Tells an error that happened from one that is denied, supposed or discussed, and from the code that prints it. */
final class Prose {

    private static final int NEAR = 70;
    private static final int SMALL_WORDS_IN_A_MESSAGE = 2;

    /** A longer wording is a sentence of the program's, which nobody writes by chance. */
    private static final int LONGEST_NAME = 50;

    private static final Pattern SOURCE_CODE = ErrorWords.phrases("source code");
    private static final Pattern COMMIT_SUBJECT = ErrorWords.phrases("commit subject");
    private static final Pattern DENIAL = ErrorWords.phrases("denial");
    private static final Pattern SUPPOSITION = ErrorWords.phrases("supposition");
    private static final Pattern TELLS_OF_FAILURE = ErrorWords.phrases("happened");
    private static final Pattern CODE_TALK_BEFORE = ErrorWords.phrases("code talk");
    private static final Pattern CODE_TALK_AFTER = ErrorWords.phrases("code talk, after");
    private static final Pattern QUOTATION = Pattern.compile("(?<=[a-z:,] )[\"“`]([^\"“”`]{15,300})[\"”`](?![\\w(])");

    private Prose() {}

    /**
     * Whether a wording outside a logged line says that the error happened.
     *
     * @param terse whether no small words stand before it
     */
    static boolean reports(Message message, Wordings.Match match, boolean terse, boolean hasErrno) {
        String text = message.withRest();
        int start = match.at().start();
        String own = message.text();
        if (denies(text, start) || isSourceCode(own) || standsInCommitSubject(own, start)) {
            return false;
        }
        boolean output = (terse && !isSentence(own)) || (quotes(text, start) && !supposes(text, start));
        if (match.error().isBareWording()) {
            int end = match.at().end();
            return end - start > LONGEST_NAME
                    || (!discussesCode(text, start, end) && (output || tellsOfFailure(text, start, end)));
        }
        return switch (match.error().kind()) {
            case PRINTED -> output;
            case CALL -> output || (hasErrno && !supposes(text, start));
            default -> true;
        };
    }

    /** Whether the name of a status in this span is a developer's word for it, in a change log or a review. */
    private static boolean discussesCode(String text, int start, int end) {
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

    /** A wording that begins with the supposed subject's verb, as in "host: Test failure", is output. */
    private static boolean standsInCommitSubject(String text, int start) {
        Matcher subject = COMMIT_SUBJECT.matcher(text);
        return subject.find() && !(subject.start() < start && start < subject.end());
    }

    /** Whether the words before this position say that the error was not seen. */
    private static boolean denies(String text, int at) {
        return DENIAL.matcher(before(text, at)).find();
    }

    /** Whether the words before this position only suppose the error. */
    private static boolean supposes(String text, int at) {
        return SUPPOSITION.matcher(before(text, at)).find();
    }

    /** Whether the words around this span tell of something that happened. */
    private static boolean tellsOfFailure(String text, int start, int end) {
        String after = text.substring(end, Math.min(text.length(), end + NEAR / 3));
        return TELLS_OF_FAILURE.matcher(before(text, start) + " " + after).find();
    }

    /** Whether a quotation mark opens just before this position. */
    private static boolean quotes(String text, int at) {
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
