package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.text.Text;

/** Picks the facts that describe what the writer runs. Only these become facets. */
public final class OwnSystem {

    private static final Pattern NOT_RUN = RuleBook.rule("setups", "not run").pattern();

    private static final Pattern NOT_RUN_AFTER =
            RuleBook.rule("setups", "not run, after").pattern();

    private static final Pattern CHANGE_TITLE =
            RuleBook.rule("setups", "change title").pattern();

    private static final Pattern SPEAKS_OF_SELF =
            RuleBook.rule("setups", "speaks of self").pattern();

    private static final Pattern TURNS_AWAY =
            RuleBook.rule("setups", "turns away").pattern();

    private static final Pattern PRINTED =
            RuleBook.rule("setups", "system report").pattern();

    private OwnSystem() {}

    /**
     * Whoever asks is taken to describe their own system unless the words say otherwise; anybody else only where the
     * words say so. Thus a version that somebody recommends is left out.
     *
     * @param facts found in this text, in text order
     */
    public static List<Fact> facts(Text text, List<Fact> facts, boolean asker) {
        Sentences sentences = new Sentences(text);
        // Most mentions on a developers' list are of this one sort, and it can be told without reading a sentence.
        List<Fact> candidates = facts.stream()
                .filter(fact -> !Drivers.tagsChange(text.plain(), fact))
                .toList();
        List<Fact> own = new ArrayList<>();
        for (Clause sentence : sentences.holding(candidates)) {
            boolean ownList = !asker && introducesOwn(sentences, sentence);
            for (Fact fact : asker || ownList ? sentence.facts() : claimed(sentence)) {
                if (inUse(sentence, fact) && !disowns(sentence, fact)) {
                    own.add(fact);
                    Drivers.adapterOf(text.plain(), fact).ifPresent(own::add);
                }
            }
        }
        return List.copyOf(own);
    }

    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public static List<Fact> facts(String text, List<Fact> facts, boolean asker) {
        return facts(Text.of(text), facts, asker);
    }

    private static boolean introducesOwn(Sentences sentences, Clause item) {
        Clause intro = sentences.introOf(item);
        return intro != null
                && SPEAKS_OF_SELF.matcher(intro.gist()).find()
                && !TURNS_AWAY.matcher(intro.gist() + " " + item.gist()).find();
    }

    private static List<Fact> claimed(Clause sentence) {
        String gist = sentence.gist();
        if (PRINTED.matcher(gist).find()) {
            return sentence.facts();
        }
        if (gist.endsWith("?") || !SPEAKS_OF_SELF.matcher(gist).find()) {
            return sentence.facts().stream()
                    .filter(fact -> fact.kind() == FactKind.DRIVER && Drivers.printed(sentence, fact))
                    .toList();
        }
        return Clauses.of(sentence).stream()
                .filter(clause -> SPEAKS_OF_SELF.matcher(clause.gist()).find())
                .filter(clause -> !TURNS_AWAY.matcher(clause.gist()).find())
                .flatMap(clause -> clause.facts().stream())
                .toList();
    }

    private static boolean inUse(Clause sentence, Fact fact) {
        if (fact.kind() == FactKind.DRIVER) {
            return Drivers.inUse(sentence, fact);
        }
        return !BareNames.isBare(fact) || BareNames.inUse(sentence, fact);
    }

    private static boolean disowns(Clause sentence, Fact fact) {
        String before = sentence.before(fact);
        return NOT_RUN.matcher(before).find()
                || NOT_RUN_AFTER.matcher(sentence.after(fact)).find()
                || CHANGE_TITLE.matcher(before).find();
    }
}
