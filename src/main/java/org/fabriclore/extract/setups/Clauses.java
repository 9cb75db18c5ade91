package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.extract.setups.Verdicts.Verdict;

/** Cuts a sentence into pieces that each give at most one outcome. */
final class Clauses {

    private static final Pattern TURN =
            Pattern.compile(";|\\b(?:but|whereas|however|although|though|yet|because|if|unless|until|so(?! far)"
                    + "|while(?! +\\w+ing\\b)|(?<=, {1,3}|\\()(?:which|not|note that)|and(?= +(?:not|i|we|then)\\b))\\b"
                    + "|,(?= +§{1,60}+ +(?:is|does|did)(?:n't| not)\\W*$)");
    private static final Pattern JOINT = Pattern.compile(",(?! +and\\b)|\\band\\b|\\(");

    private static final Pattern BRACKET = Pattern.compile("\\([^()]{5,300}\\)");
    private static final int LONGEST_LABEL = 40;

    private Clauses() {}

    /** In text order, except that asides come last. */
    static List<Clause> of(Clause whole) {
        List<Clause> asides = new ArrayList<>();
        Clause sentence = whole;
        for (Matcher bracket = BRACKET.matcher(whole.words()); bracket.find(); ) {
            Clause inside = whole.part(bracket.start(), bracket.end());
            if (isAside(inside)) {
                asides.add(inside);
                sentence = sentence.without(inside);
            }
        }
        List<Clause> clauses = new ArrayList<>();
        int from = 0;
        for (Matcher turn = TURN.matcher(sentence.words()); turn.find(); from = turn.start()) {
            addByVerdict(sentence.part(from, turn.start()), clauses);
        }
        addByVerdict(sentence.part(from, sentence.words().length()), clauses);
        clauses.addAll(asides);
        return clauses;
    }

    /** "(5.9 works)" is a remark of its own; "(hangs)" and "(OFED 1.4, RHEL 5)" belong to the words around them. */
    private static boolean isAside(Clause bracket) {
        String gist = bracket.gist();
        return Verdicts.hedged(gist)
                || (bracket.facts().isEmpty()
                        ? gist.length() > LONGEST_LABEL
                        : !Verdicts.in(gist).isEmpty());
    }

    /** "Works with A and B and hangs with C" parts at the last joint, "A works, B and C hang" at the first. */
    private static void addByVerdict(Clause clause, List<Clause> clauses) {
        if (clause.words().isBlank()) {
            return;
        }
        List<Verdict> verdicts = clause.facts().isEmpty() ? List.of() : Verdicts.in(clause.words());
        int from = 0;
        for (int i = 1; i < verdicts.size(); i++) {
            Verdict earlier = verdicts.get(i - 1);
            if (earlier.outcome() != verdicts.get(i).outcome()) {
                boolean factsFirst = !clause.part(from, earlier.start()).facts().isEmpty();
                int cut = joint(clause.words(), earlier.end(), verdicts.get(i).start(), factsFirst);
                if (cut > from) {
                    clauses.add(clause.part(from, cut));
                    from = cut;
                }
            }
        }
        clauses.add(clause.part(from, clause.words().length()));
    }

    private static int joint(String words, int from, int to, boolean first) {
        Matcher joint = JOINT.matcher(words).region(from, to);
        int cut = -1;
        while ((cut < 0 || !first) && joint.find()) {
            cut = joint.start();
        }
        return cut;
    }
}
