package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;

/** Tells from the words around a fact what part it plays in a report of how something went. */
final class Roles {

    private static final String FILLER =
            "(?: ?(?:the|an?|my|our|both|either|old(?:er)?|new(?:er)?|latest|stock|plain|same|working|good|bad"
                    + "|mellanox|intel|upstream|vanilla|linux|kernels?|versions?|drivers?|v|two|\\d\\d-?bit|options|--?mca|[(:])){0,4} ?$";

    /** What was left behind, left out or merely compared with. */
    private static final Pattern ABSENT = Pattern.compile("(?:\\b(?:without|w/o|instead of|rather than|unlike|except"
            + "(?: for| on| with)?|other than|than|like|before|prior to|similar to|compared (?:to|with)|based on|remov(?:e|ed|ing)"
            + "|disabl(?:e|ed|ing)|uninstall(?:ed|ing)?|replac(?:ed|ing))|\\b(?:upgrad|updat|mov|switch|migrat|go|went|chang"
            + "|downgrad)\\w* (?:[\\w§]+ ){0,4}from|\\bcompar(?:ed|ing) [^,]{1,60})" + FILLER);

    private static final Pattern LEFT_FOR = Pattern.compile("^(?: \\w+)? (?:to|->)(?: \\w+){0,2} ?§");
    private static final Pattern FROM = Pattern.compile("\\bfrom" + FILLER);
    private static final Pattern SAME_LIST = Pattern.compile("§(?: \\w+)?(?:,? (?:and|or)|,| ?[/+&])" + FILLER);

    private static final Pattern GROUND = Pattern.compile("\\b(?:with|on|under|using|used?|running|over|in|since|tried"
            + "|tested|get|installed|installing|setting|(?:upgrad|updat|mov|switch|migrat|back|downgrad|revert)\\w*(?: from §)? to)"
            + FILLER);
    private static final Pattern OPENING = Pattern.compile(
            "^(?:\\W*|\\W*\\w{1,2}[.)] |.*(?:[:,|]|\\b(?:but|and|while|whereas|that|only|neither|not|previously)))"
                    + FILLER);
    private static final Pattern SUBJECT_OF =
            Pattern.compile("^(?: (?:also|still|just|now|all|both|cards?|hcas?|nics?))*"
                    + " (?:works|worked|runs|seems to work|is (?:fine|ok|stable)|does(?:n't| not)(?: work|\\W*$))");
    private static final Pattern FAILS_ITSELF =
            Pattern.compile("^(?: also| still)? (?:hangs|crashes|times out|fails(?! to))");
    private static final Pattern IN_PATH = Pattern.compile("/[^ §]*/[^ §]*$|\\[[^ ]*$");

    private Roles() {}

    /** The facts that were there when the thing was tried. */
    static List<Fact> present(Sentence clause) {
        List<Fact> present = new ArrayList<>();
        boolean absent = false;
        int end = 0;
        for (Fact fact : clause.facts()) {
            String before = clause.before(fact);
            // What lies within another fact, or goes on with its list, shares its lot.
            absent = (absent && (fact.start() < end || SAME_LIST.matcher(before).find()))
                    || ABSENT.matcher(before).find();
            boolean left = FROM.matcher(before).find()
                    && LEFT_FOR.matcher(clause.after(fact)).find();
            if (left) {
                absent = false;
            } else if (!absent) {
                present.add(fact);
            }
            end = Math.max(end, fact.end());
        }
        return present;
    }

    /** More than the bare name of some software. */
    static boolean isExact(Fact fact) {
        return !fact.version().isEmpty() || fact.kind() == FactKind.HCA || fact.kind() == FactKind.SETTING;
    }

    /**
     * Whether the clause speaks of a fact as the ground that something ran on. In "rxe fails to free the queue" it is a
     * piece of code under discussion.
     */
    static boolean isGround(Sentence clause, Fact fact) {
        String before = clause.before(fact);
        if (IN_PATH.matcher(before).find()) {
            return false;
        }
        boolean exact = isExact(fact);
        if (GROUND.matcher(before).find()) {
            return exact || !before.matches(".*\\bin (?:the )?");
        }
        return OPENING.matcher(before).find()
                && (exact
                        || (fact.kind() == FactKind.MPI
                                && FAILS_ITSELF.matcher(clause.after(fact)).find())
                        || SUBJECT_OF.matcher(clause.after(fact)).find());
    }
}
