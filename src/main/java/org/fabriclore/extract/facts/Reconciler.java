package org.fabriclore.extract.facts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fabriclore.rules.Rule;

/** Settles each mention in the light of the others in the same text. */
final class Reconciler {

    /** How far apart the two names of "MT27800 Family [ConnectX-5]" may be. */
    private static final int ONE_CARD = 12;

    /** Enough letters to tell a name, however it is hyphenated, from a code name. */
    private static final int SAME_START = 4;

    private Reconciler() {}

    static List<Fact> facts(List<Mention> mentions, String text) {
        List<Mention> joined = joinRepeats(mentions);
        Set<String> values = new HashSet<>();
        Set<String> withVersion = new HashSet<>();
        Map<String, String> familyOfPart = new HashMap<>();
        for (Mention mention : joined) {
            Fact fact = mention.fact();
            values.add(fact.value());
            if (!fact.version().isEmpty()) {
                withVersion.add(mention.entry().name());
            }
            for (String id : mention.entry().list(Key.SHARED_IDS)) {
                familyOfPart.put(id, fact.value());
                familyOfPart.put("MT" + id, fact.value());
            }
        }
        List<Fact> facts = new ArrayList<>();
        for (Mention mention : joined) {
            Fact fact = mention.fact();
            String part = fact.details().get("part");
            if (part != null) {
                String family = familyOfPart.getOrDefault(part, fact.value());
                facts.add(new Fact(fact.kind(), family, fact.start(), fact.end(), fact.details()));
            } else if (!withVersion.contains(fact.value()) && !namesProductLine(mention, text, values)) {
                facts.add(fact);
            }
        }
        return List.copyOf(facts);
    }

    /** Beside a later generation, "InfiniHost" is the product line; the code name "Tavor" is still the first. */
    private static boolean namesProductLine(Mention mention, String text, Set<String> values) {
        return text.regionMatches(true, mention.fact().start(), mention.entry().name(), 0, SAME_START)
                && Rule.split(mention.entry().text(Key.NOT_WITH)).stream().anyMatch(values::contains);
    }

    /** One fact for two readings of the same words, and for a card's part number and name side by side. */
    private static List<Mention> joinRepeats(List<Mention> mentions) {
        List<Mention> joined = new ArrayList<>();
        for (Mention mention : mentions) {
            Fact fact = mention.fact();
            Fact last = joined.isEmpty() ? null : joined.get(joined.size() - 1).fact();
            if (last == null || !isRepeat(last, fact)) {
                joined.add(mention);
                continue;
            }
            Map<String, String> details = new HashMap<>(fact.details());
            details.putAll(last.details());
            Fact both = new Fact(fact.kind(), last.value(), last.start(), Math.max(last.end(), fact.end()), details);
            joined.set(joined.size() - 1, new Mention(mention.entry(), both));
        }
        return joined;
    }

    private static boolean isRepeat(Fact first, Fact second) {
        if (first.kind() != second.kind() || !first.value().equals(second.value())) {
            return false;
        }
        boolean partAndName =
                first.details().containsKey("part") != second.details().containsKey("part");
        return second.start() < first.end() + (partAndName ? ONE_CARD : 0);
    }
}
