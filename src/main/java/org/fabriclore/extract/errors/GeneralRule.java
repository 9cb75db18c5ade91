package org.fabriclore.extract.errors;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.text.Text;

/** Finds the errors of programs that no table knows: a word of failure, in a line that has the shape of output. */
final class GeneralRule {

    private static final Pattern FAILURE = ErrorWords.phrases("failure");
    private static final Pattern PLAIN_FAILURE = ErrorWords.phrases("plain failure");
    private static final Pattern OUTRIGHT = ErrorWords.phrases("outright failure");
    private static final Pattern TAGGED = ErrorWords.phrases("tag");
    private static final Pattern NEWER_OPENING = ErrorWords.phrases("newer opening");
    private static final Pattern OPENS_WITH_FAILURE = ErrorWords.phrases("opening failure");
    private static final Pattern LABELLED = ErrorWords.phrases("error label");
    private static final Pattern NOTHING_FAILED = ErrorWords.phrases("nothing failed");
    private static final Pattern HARMLESS = ErrorWords.phrases("no error");
    private static final Pattern GOES_ON = ErrorWords.phrases("goes on");
    private static final Pattern WARNS = ErrorWords.phrases("warning label");
    private static final List<String> WEAK_CUES = ErrorWords.list("weak cues");
    private static final Pattern COMPILER = Pattern.compile(
            "[\\w./+-]+\\.\\w{1,3}(?::\\d+(?::\\d+)?|\\(\\d+\\)): (?:fatal |catastrophic )?[eE]rror(?: #?\\w*\\d)?: +(.+?)(?: \\[-W.*| \\(first use.*|; did you mean.*| \\d+ \\|.*)?$");
    private static final Pattern R_CALL = Pattern.compile("^(Error in [\\w.:{]+)(?:\\(.*?)? : ");
    private static final Pattern DETAILS_FOLLOW = Pattern.compile("(?<=[a-z)\\]])(?<!Error|error):(?: |$)");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}");
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z])(?=[A-Z])");
    private static final int FEWEST_WORDS = 3;

    private GeneralRule() {}

    static Optional<Name> nameOf(Message message, Edition edition) {
        String text = message.text();
        if (edition == Edition.FIRST && message.opensHelpBlock()) {
            String help = message.withRest();
            String sentence =
                    DETAILS_FOLLOW.split(help.substring(0, Text.of(help).sentenceEnd(0, help.length())), 2)[0];
            return FAILURE.matcher(sentence).find() ? named("Open MPI: " + sentence) : Optional.empty();
        }
        if (!message.stamped() && text.indexOf(':') < 0 && !opensWithFailure(text, edition)) {
            return Optional.empty();
        }
        Matcher compiler = COMPILER.matcher(text);
        if (text.contains("rror") && compiler.lookingAt()) {
            return HARMLESS.matcher(compiler.group(1)).find()
                    ? Optional.empty()
                    : named("Compiler error: " + compiler.group(1));
        }
        String bare = Masks.withoutPrefix(text);
        boolean failure = message.stamped()
                ? FAILURE.matcher(bare).find() || LABELLED.matcher(bare).lookingAt() || Errno.isPrintedIn(bare)
                : hasShapeOfError(bare, edition)
                        && message.startsAfresh(edition)
                        && !Prose.isSourceCode(text)
                        && !Prose.isCommitSubject(text);
        if (!failure || HARMLESS.matcher(bare).find()) {
            return Optional.empty();
        }
        return named(R_CALL.matcher(bare).replaceFirst("$1: "));
    }

    /** Whether a known family's message has a word of failure or an errno, and does not say that nothing failed. */
    static boolean tellsOfFailure(String text) {
        boolean failure = FAILURE.matcher(text).find()
                || Errno.endOfText(text) >= 0
                || WEAK_CUES.stream().anyMatch(text::contains);
        return failure && !isHarmless(text);
    }

    /** The name of a line whose place shows it to be output. */
    static Optional<Name> nameOfComplaint(String text) {
        String bare = Masks.withoutPrefix(text);
        String signature = Masks.signature(bare);
        // A name such as KeyError tells as much as its parts do.
        return HARMLESS.matcher(bare).find()
                        || !isTelling(HUMP.matcher(signature).replaceAll(" "))
                ? Optional.empty()
                : Optional.of(Name.of(signature));
    }

    /** Whether the line says that something failed, and does not merely have a word such as "invalid". */
    static boolean saysOutright(String text) {
        return PLAIN_FAILURE.matcher(text).find()
                || OUTRIGHT.matcher(text).find()
                || LABELLED.matcher(text).lookingAt()
                || Errno.endOfText(text) >= 0;
    }

    /** Whether the line calls itself a warning, or says what the program does instead. */
    static boolean goesOn(String text) {
        return warns(text) || GOES_ON.matcher(text).find();
    }

    static boolean warns(String text) {
        return WARNS.matcher(text).find();
    }

    /** Whether the line only says that nothing failed. */
    static boolean isHarmless(String text) {
        return NOTHING_FAILED.matcher(text).find();
    }

    private static boolean hasShapeOfError(String text, Edition edition) {
        if (LABELLED.matcher(text).lookingAt()) {
            return true;
        }
        boolean shaped = opensWithFailure(text, edition)
                || (TAGGED.matcher(text).lookingAt()
                        && PLAIN_FAILURE.matcher(text).find())
                || Errno.isPrintedIn(text);
        return shaped && !Prose.isSentence(text);
    }

    private static boolean opensWithFailure(String text, Edition edition) {
        return OPENS_WITH_FAILURE.matcher(text).lookingAt()
                || (edition == Edition.CURRENT && NEWER_OPENING.matcher(text).lookingAt());
    }

    private static Optional<Name> named(String message) {
        String signature = Masks.signature(message);
        return isTelling(signature) ? Optional.of(Name.of(signature)) : Optional.empty();
    }

    /** A message of a word or two ("error: failed") would make unrelated failures the same. */
    static boolean isTelling(String signature) {
        return WORD.matcher(signature).results().count() >= FEWEST_WORDS;
    }
}
