package org.fabriclore.extract.setups;

import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.rules.RuleBook;

/** People give the version of what they run. A name without one is as often a topic, so it takes a sign of use. */
final class BareNames {

    private static final Pattern USED_BEFORE =
            RuleBook.rule("setups", "name in use").pattern();

    private static final Pattern USED_AFTER =
            RuleBook.rule("setups", "name in use, after").pattern();

    private static final int ACRONYM = 3;

    /** The link layers that people discuss. The others are read from tools only. */
    private static final Set<String> TOPICS = Set.of("RoCE", "iWARP");

    private BareNames() {}

    static boolean isBare(Fact fact) {
        return switch (fact.kind()) {
            case OFED, DISTRO, MPI -> fact.version().isEmpty();
            case HCA -> fact.value().length() == ACRONYM && fact.details().get("part") == null;
            case LINK_LAYER -> TOPICS.contains(fact.value());
            default -> false;
        };
    }

    /** An MPI names itself in its pages of help. */
    static boolean inUse(Clause sentence, Fact fact) {
        return (fact.kind() == FactKind.MPI && sentence.text().inHelpBlock(fact.start()))
                || USED_BEFORE.matcher(sentence.before(fact)).find()
                || USED_AFTER.matcher(sentence.after(fact)).find();
    }
}
