package org.fabriclore.extract.errors;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.text.Text;

/** Finds the errors of programs that no table knows: a word of failure, in a line that has the shape of output. */
final class GeneralRule {

    static final List<String> CUES = List.of(
            "error",
            "fail",
            "fatal",
            "unable to",
            "cannot",
            "can't",
            "could not",
            "couldn't",
            "timed out",
            "timeout",
            "invalid",
            "BUG",
            "denied",
            "refused",
            "not found",
            "exception",
            "assert",
            "corrupt",
            "abort",
            "reject",
            "overrun",
            "unreachable",
            "not responding",
            "out of memory",
            "lost",
            "NCCL WARN");

    private static final String CANNOT = "failed to|unable to|cannot|can't|can not|could not|couldn't";
    private static final Pattern FAILURE = Pattern.compile(
            "(?i)(?<![\\w/.=-])(?:" + CANNOT
                    + "|error|failed|failure|fails|fatal|timed out|timeout(?=[!,.]|$| on| waiting| expired| of| \\()|aborting|reject(?:ed|ing)|overrun|unreachable|not responding|out of memory|lost(?=[.!]|$| connection)|invalid|(?-i:BUG)|denied|refused|not found|corrupt(?:ed|ion)|assertion)(?![\\w/-]|\\.\\w)");

    private static final Pattern NOTHING_FAILED =
            Pattern.compile("(?i)(?<![\\w.:])(?:(?:no|without|zero|(?<![a-z] )0) (?:error|fail)|0 (?:errors|failures))"
                    + "|\\b(?:error|failed|failure)s?[ =:]+0(?![\\w.]| bytes)");

    /** Counters at zero, settings, and the lines inside a kernel report or a compiler's note. */
    private static final Pattern HARMLESS = Pattern.compile(
            NOTHING_FAILED.pattern()
                    + "|Each undeclared identifier|for each function it appears in|client reregistration|^configure: error: in [`'‘]"
                    + "|^PF[: ]|^Modules linked|^(?-i:Workqueue):|state:? (?:\\w+ [=-]> )?ERROR$|end of error message|help / error messages|using dummy|^warning: |errors: 0x0$|^Hardware name|^CPU: |^---\\[|^Tainted|^Code:|\\+0x\\p{XDigit}+/0x|error (?:recovery|handl|inject|report|count|log\\b)|fail.?over|\\bNCCL INFO|\\b(?-i:DEBUG)\\b|[$#] \\w+ -|^\\S*[$#] [a-z./]+ ");

    private static final Pattern COMPILER = Pattern.compile(
            "[\\w./+-]+\\.\\w{1,3}(?::\\d+(?::\\d+)?|\\(\\d+\\)): (?:fatal |catastrophic )?[eE]rror(?: #?\\w*\\d)?: +(.+?)(?: \\[-W.*| \\(first use.*|; did you mean.*| \\d+ \\|.*)?$");
    private static final Pattern LABELLED = Pattern.compile(
            "(?:[\\w./+-]+(?:\\[\\d+\\])?: ){0,2}(?:(?:Error|ERROR|error|FATAL|[Ff]atal(?: [Ee]rror)?|FATAL ERROR|BUG|Abort)(?: \\d+)? ?: +\\S"
                    + "|Error in [\\w.:{]+(?:\\(.*)? : +\\S|(?:[a-z]+\\.){0,6}[A-Z]\\w*[a-z](?:Error|Exception): +\\S|(?:UCX +ERROR|NCCL WARN|LustreError:|LNetError:) )");
    private static final Pattern R_CALL = Pattern.compile("^(Error in [\\w.:{]+)(?:\\(.*?)? : ");
    private static final Pattern TAGGED = Pattern.compile(
            "(?:/[\\w./-]+/)?(?!(?:note|e\\.g|example|problem|question|issue|result|error|warning|https?|wrote|message|output|says?|like|log|following|this|here|fails|failed|with|is|case|reason|follows|below):)"
                    + "(?:[a-z_][\\w.-]*|(?!PS|BTW|NB|NOTE|FYI|TODO|RE|RFC)[A-Z]{2,5})(?:\\[\\d+\\]|\\(\\d*\\))?(?: [\\w:.-]*\\d){0,2}(?::\\w+:\\d+)?: ?");
    private static final Pattern PLAIN_FAILURE = Pattern.compile(
            "(?i)\\b(?:" + CANNOT
                    + ") [a-z]|\\bfailed(?:[:,.!]| ?\\(| with | for |$| -?\\d| [a-z]+ing\\b)|_\\w+ fails?$|: invalid [a-z]+$|\\btimed out|\\b(?:command )?not found$|\\berror(?::| ?\\(?-?\\d| while| [a-z]+ing\\b(?<!handling))|\\bassertion .* failed|\\w (?-i:ERROR): ");
    private static final Pattern OPENS_WITH_FAILURE = Pattern.compile(
            "(?:Failed to|Unable to|Couldn't|Could not|Cannot) [a-z]|[a-z]\\w*_\\w+(?:\\(\\))? failed(?:[:,]| with (?:err|status|-)|$)");
    private static final Pattern DETAILS_FOLLOW = Pattern.compile("(?<=[a-z)\\]])(?<!Error|error):(?: |$)");
    private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}");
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
        if (!message.stamped()
                && text.indexOf(':') < 0
                && !OPENS_WITH_FAILURE.matcher(text).lookingAt()) {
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
                : hasShapeOfError(bare)
                        && message.startsAfresh(edition)
                        && !Prose.isSourceCode(text)
                        && !Prose.isCommitSubject(text);
        if (!failure || HARMLESS.matcher(bare).find()) {
            return Optional.empty();
        }
        return named(R_CALL.matcher(bare).replaceFirst("$1: "));
    }

    /** Whether the text has a word of failure or an errno, and does not say that nothing failed. */
    static boolean tellsOfFailure(String text) {
        return (FAILURE.matcher(text).find() || Errno.isPrintedIn(text)) && !isHarmless(text);
    }

    /** Whether the line only says that nothing failed. */
    static boolean isHarmless(String text) {
        return NOTHING_FAILED.matcher(text).find();
    }

    private static boolean hasShapeOfError(String text) {
        if (LABELLED.matcher(text).lookingAt()) {
            return true;
        }
        boolean shaped = OPENS_WITH_FAILURE.matcher(text).lookingAt()
                || (TAGGED.matcher(text).lookingAt()
                        && PLAIN_FAILURE.matcher(text).find())
                || Errno.isPrintedIn(text);
        return shaped && !Prose.isSentence(text);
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
