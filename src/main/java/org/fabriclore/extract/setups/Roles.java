package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.rules.RuleBook;

/** Tells from the words around a fact what part it plays in a report of how something went. */
final class Roles {

    private static final Pattern ABSENT = RuleBook.rule("setups", "absent").pattern();

    private static final Pattern LEFT_FOR = RuleBook.rule("setups", "left for").pattern();
    private static final Pattern FROM = RuleBook.rule("setups", "from").pattern();
    private static final Pattern SAME_LIST =
            RuleBook.rule("setups", "same list").pattern();

    private static final Pattern GROUND = RuleBook.rule("setups", "ground").pattern();
    private static final Pattern OPENING = RuleBook.rule("setups", "opening").pattern();
    private static final Pattern SUBJECT_OF =
            RuleBook.rule("setups", "subject of").pattern();
    private static final Pattern FAILS_ITSELF =
            RuleBook.rule("setups", "fails itself").pattern();
    private static final Pattern IN_PATH = Pattern.compile("/[^ §]*/[^ §]*$|\\[[^ ]*$");

    private Roles() {}

    /** The facts that were there when the thing was tried. */
    static List<Fact> present(Clause clause) {
        List<Fact> present = new ArrayList<>();
        boolean absent = false;
        int end = 0;
        for (Fact fact : clause.facts()) {
            String before = clause.before(fact);
            // A fact that is listed after an absent one, or lies within it, is absent too.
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
    static boolean isGround(Clause clause, Fact fact) {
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
