package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/** The words in which people say that something worked or failed. Takes a sentence's gist or words. */
final class Verdicts {

    record Verdict(Outcome outcome, int start, int end) {}

    private static final String GOOD = RuleBook.rule("setups", "good").expression();

    private static final String BAD = RuleBook.rule("setups", "bad").expression();

    private static final Pattern CUE =
            Pattern.compile("(?<![\\w/.-])(?=[a-z])(?:(?<good>" + GOOD + ")|" + BAD + ")(?![\\w/=]|-\\w)");

    private static final Pattern NEGATION = RuleBook.rule("setups", "negation").pattern();
    private static final Pattern NEGATION_WITHIN =
            RuleBook.rule("setups", "negation within").pattern();

    private static final Pattern HEDGE = RuleBook.rule("setups", "hedge").pattern();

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
    private static Outcome agreed(List<Verdict> verdicts) {
        List<Outcome> outcomes =
                verdicts.stream().map(Verdict::outcome).distinct().toList();
        return outcomes.size() == 1 ? outcomes.get(0) : Outcome.UNKNOWN;
    }

    /** What a sentence states as a fact. */
    static Outcome stated(Clause sentence) {
        String gist = sentence.gist();
        return hedged(gist) ? Outcome.UNKNOWN : agreed(in(gist));
    }
}
