package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words in which people say that something worked or failed. Takes a sentence's gist or words. */
final class Verdicts {

    record Verdict(Outcome outcome, int start, int end) {}

    private static final String TROUBLE = "(?:problem|issue|error|bug|failure|hang|crash(?:e(?=s))?|panic|oops|segfault"
            + "|warning|trouble|timeout|deadlock|lockup|regression|symptom|corruption|fault|trace|splat)s?";
    private static final String WELL = "(?:fine|well|ok|okay|correctly|properly|perfectly|great|nicely|normally|cleanly"
            + "|flawlessly|smoothly|reliably|successfully|as expected|to completion)";

    private static final String GOOD = String.join(
            "|",
            "(?<!\\b(?:i|we|he|she|who|have|i've) )work(?:s|ed)(?! (?:a?round|by|like this|out|as follows|in progress))",
            "(?<=(?:(?:seems?|appears?|seemed|used|§|\\bit) to|n't|not|\\bdo|does|did|all|both|they|jobs|now|§) )work(?! (?:a?round|request|queue|compl|out))",
            "(?<=(?:\\bis|was|\\bit|not|n't|§|stop|stops|stopped|now|still|all|it's) )working(?! (?:on (?:an?|the|it|this) |dir))",
            "(?:work(?:ing)?|runs?|ran|running|builds?|built|compile[sd]?|loads?|boots?|behaves?)"
                    + "(?: (?:just|all|very|quite))? " + WELL,
            "(?:is|are|was|were|seems?|looks?)(?: (?:just|all|quite))? (?:fine|ok|okay)(?! (?:to|with me|by me))",
            "(?<=no |without |(?:much|any) )(?:luck|success)|(?:made|makes?) (?:no|any) difference"
                    + "|(?<=n't |not )change anything",
            "(?:is|are|was|were|been|seems?|not) stable(?! (?:release|kernel|version|tree))",
            "(?<=unable to |(?:ca|could|does|wo|(?:§|it) did)n't |cannot |(?:does|could|will|(?:§|it) did) not )(?:run|do(?= \\w+ \\w+ (?:over|on|with))|install|build|compile|load|boot|start|connect|ping|mount|come up)"
                    + "(?! (?:into|the test|any test))",
            "succeed(?:s|ed)|pass(?:es|ed)(?= (?:with|on|under|fine|for me)\\b| ?(?:[.,!]|$))",
            "completes(?= (?:with|on|under) )|(?:fail(?:s|ed) to) reproduce",
            "(?:fixe[sd]|(?:re)?solve[sd]|cure[sd]|(?<=n't |not )(?:fix|(?:re)?solve)) (?:it|this|that|(?:the|my|our)(?: \\w+)? "
                    + TROUBLE + ")",
            "help(?:ed|(?<=n't help|not help))|(?:tried|tested)(?: it)? successfully|successfully (?:ran|run|tested|used)",
            "(?:" + TROUBLE
                    + "|it)(?: \\w+){0,2}? (?:(?:went|goes|go|gone) away|(?<=\\w{3} (?:is|are|was) )gone|disappear(?:s|ed)?)",
            "(?<=[§:=>|-] {1,9})(?:ok|good|fine|pass|success)(?= *(?:[.,!(|]|$))|(?<=^[-* ]{0,3})(?:good|working)(?=[ \\w]{0,9}:| §)");

    private static final String BAD = String.join(
            "|",
            "(?:get|gets|getting|got|see|seeing|seen|saw|hit|hits|hitting|have|having|had|observed?|gives?|gave"
                    + "|encounter(?:ed|ing)?|experienc(?:e|ed|ing)|(?:run|ran|running) into)(?: (?!no\\b|fix)[\\w-]+){0,4}? "
                    + TROUBLE,
            "(?:" + TROUBLE + "|it|this)(?: (?!not\\b)\\w+){0,2}? (?:not )?(?:occur(?:s|red)?|happen(?:s|ed)?|persists?"
                    + "|shows? up|(?:is|was|are|were)(?:n't| not| no longer| also| still)? (?:seen|observed|present|back|there))",
            "(?:see|seeing|seen|saw|hit|observed?) this(?= (?:only |also |too )?(?:with|on|under) )",
            "(?<=(?:is|are|was|were|also|not|n't) )affected(?! by)|(?<=with the |, |- )same result",
            TROUBLE + "(?: \\w+)? (?:appears?|remains|exists)(?! to\\b)",
            "(?:same|(?<=\\b(?:no|without|without any|w/o) )(?:such |more )?) ?" + TROUBLE + "(?! message)",
            "fail(?:s|ed|ing)?(?: to \\w+)?(?![- ]?over)|hangs?|hung|hanging|crash(?:e[sd]|ing)?|seg ?fault(?:s|ed|ing)?",
            "panic(?:s|ked)|oopse[sd]|deadlocks|freezes|froze|(?:locks?|locked) up|die[sd]|aborts|(?<=jobs |they )(?:abort|die|stall|freeze)|stalls|broke|broken",
            "(?:gets?|got|is|are) stuck|(?:errors?|errored|times?|timed) out|[ui]nstable(?<=(?:is|was|are) .{8})",
            "reproduc(?:e[sd]?|ible)(?<!\\bto reproduce)|(?<=able to )reproduce",
            "(?<=[:=>|-] {1,9})(?:bad|errors?|failure|ko)(?= *(?:[.,!(|]|$))|(?<=^[-* ]{0,3})bad(?=[ \\w]{0,9}:| §)");

    private static final Pattern CUE =
            Pattern.compile("(?<![\\w/.-])(?=[a-z])(?:(?<good>" + GOOD + ")|" + BAD + ")(?![\\w/=]|-\\w)");

    private static final String NOT =
            "(?:\\b(?:not|no|never|cannot|unable|without|w/o|neither|none|nothing|cant|dont|doesnt)|n't)";
    private static final Pattern NEGATION = Pattern.compile("(?:" + NOT
            + "(?: +(?!and\\b|but\\b|only\\b|so\\b)[\\w§]+){0,3}|\\bstop(?:s|ped)?|" + NOT
            + "(?: \\w+){0,2} (?:get|make) [^,;]{1,60}|\\bneither [^,;]{1,60}) +$");
    private static final Pattern NEGATION_WITHIN = Pattern.compile(NOT + " ");

    /** Questions, conditions, plans, advice and hearsay report nothing. */
    private static final Pattern HEDGE = Pattern.compile(
            "\\?\\W*$|\\b(?:if|whether|unless|until|should|would|might|may"
                    + "|maybe|perhaps|probably|likely|will(?! not)|once (?:i|we)|must|hope|hoping|hopefully|wonder|wondering|suspect|guess|assume"
                    + "|think|believe|supposed|expect|how|why|please|make sure|ensure|not sure|in case|in order|needs?|wants?"
                    + "|(?:trying|working on|tried) (?:to )?(?:get|make|getting)\\b.{0,60}work(?:ing)?|to have|heard|told|says|(?<!i )said|reportedly|you|your|(?<!i |we )(?:can|could)(?! ?not|'t))\\b|'ll\\b|'d\\b");

    private static final Pattern QUOTED = Pattern.compile("\"[^\"§]{1,200}\"");

    private Verdicts() {}

    static boolean hedged(String words) {
        return HEDGE.matcher(words).find();
    }

    /** In text order. What stands in quotes is a program's wording, not the writer's. */
    static List<Verdict> in(String words) {
        String own = QUOTED.matcher(words)
                .replaceAll(quoted -> " ".repeat(quoted.group().length()));
        List<Verdict> verdicts = new ArrayList<>();
        int floor = 0;
        for (Matcher cue = CUE.matcher(own); cue.find(); floor = cue.end()) {
            boolean negated = NEGATION.matcher(own).region(floor, cue.start()).find()
                    || NEGATION_WITHIN.matcher(cue.group()).find();
            boolean good = cue.start("good") >= 0;
            verdicts.add(new Verdict(good == negated ? Outcome.FAILS : Outcome.WORKS, cue.start(), cue.end()));
        }
        return verdicts;
    }

    /** Unknown unless there are verdicts and they agree. */
    static Outcome agreed(List<Verdict> verdicts) {
        List<Outcome> outcomes =
                verdicts.stream().map(Verdict::outcome).distinct().toList();
        return outcomes.size() == 1 ? outcomes.get(0) : Outcome.UNKNOWN;
    }

    /** What a sentence states as a fact. */
    static Outcome stated(Sentence sentence) {
        String gist = sentence.gist();
        return hedged(gist) ? Outcome.UNKNOWN : agreed(in(gist));
    }
}
