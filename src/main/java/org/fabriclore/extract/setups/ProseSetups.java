package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.text.Text;

/** Reads setups from plain sentences and from lists: "works with 1.2.8 but hangs with 1.3". */
final class ProseSetups {

    private static final Pattern TRIED = RuleBook.rule("setups", "tried").pattern();
    private static final Pattern CHANGED = RuleBook.rule("setups", "changed").pattern();

    private static final Pattern LISTED =
            Pattern.compile("(?:[-*]|(?<numbered>\\(?\\w{1,2}[.)]|(?:cluster|system|machine) \\w:)) §");

    private static final Pattern REFERS_BACK =
            RuleBook.rule("setups", "refers back").pattern();

    private static final Pattern CONTRARY = RuleBook.rule("setups", "contrary").pattern();

    private static final Pattern ANNOUNCES_SYSTEMS =
            RuleBook.rule("setups", "announces systems").pattern();

    private static final Pattern PATCHED = RuleBook.rule("setups", "patched").pattern();

    /** In a longer one, the verdict may be about anything. */
    private static final int LONGEST_CLAUSE = 240;

    private final Sentences sentences;
    private final List<Setup> setups = new ArrayList<>();

    private ProseSetups(Text text) {
        sentences = new Sentences(text);
    }

    static List<Setup> in(Text text, List<Fact> facts) {
        ProseSetups reader = new ProseSetups(text);
        List<Clause> all = reader.sentences.holding(facts);
        int next = 0;
        while (next < all.size()) {
            int taken = reader.readList(all, next);
            if (taken == 0) {
                int nextFact = next + 1 < all.size()
                        ? all.get(next + 1).start()
                        : text.plain().length();
                reader.read(all.get(next), nextFact);
            }
            next += Math.max(1, taken);
        }
        return reader.setups;
    }

    /** "It hangs with these:" and items that give no verdict of their own. Returns how many sentences that took. */
    private int readList(List<Clause> all, int first) {
        Clause intro = sentences.introOf(all.get(first));
        if (intro == null || !ANNOUNCES_SYSTEMS.matcher(intro.gist()).find()) {
            return 0;
        }
        List<Clause> clauses = Clauses.of(intro);
        Outcome outcome = Verdicts.stated(clauses.get(clauses.size() - 1));
        List<Fact> facts = new ArrayList<>();
        int next = first;
        for (; outcome != Outcome.UNKNOWN && next < all.size(); next++) {
            Clause item = all.get(next);
            if (!intro.equals(sentences.introOf(item))
                    || item.technical()
                    || !Verdicts.in(item.gist()).isEmpty()) {
                break;
            }
            facts.addAll(Roles.present(item));
        }
        if (next > first) {
            add(facts, List.of(), outcome, intro.start(), all.get(next - 1).end());
        }
        return next - first;
    }

    private void read(Clause sentence, int nextFact) {
        String gist = sentence.gist();
        if (gist.endsWith("?") || sentence.technical()) {
            return;
        }
        List<Clause> clauses = Clauses.of(sentence);
        List<Fact> scene = List.of();
        Outcome earlier = Outcome.UNKNOWN;
        for (int i = 0; i < clauses.size(); i++) {
            Clause clause = clauses.get(i);
            String words = clause.gist();
            Outcome outcome =
                    CONTRARY.matcher(words).find() && Verdicts.in(words).isEmpty()
                            ? earlier.opposite()
                            : Verdicts.stated(clause);
            earlier = outcome;
            boolean tried = TRIED.matcher(words).find();
            boolean acted = tried
                    || CHANGED.matcher(words).find()
                    || LISTED.matcher(words).lookingAt();
            List<Fact> facts = outcome == Outcome.UNKNOWN && !acted ? List.of() : Roles.present(clause);
            if (facts.stream().noneMatch(fact -> Roles.isGround(clause, fact))
                    || words.length() > LONGEST_CLAUSE
                    || Verdicts.hedged(words)) {
                continue;
            }
            Clause sequel = i + 1 < clauses.size() ? clauses.get(i + 1) : sentences.after(sentence.end());
            int end = clause.end();
            if (outcome == Outcome.UNKNOWN && goesOnAbout(clause, sequel, nextFact)) {
                outcome = Verdicts.stated(sequel);
                end = outcome == Outcome.UNKNOWN ? end : sequel.end();
            }
            boolean worthListing = outcome == Outcome.UNKNOWN
                    ? tried && facts.stream().anyMatch(Roles::isExact)
                    : outcome == Outcome.FAILS || !PATCHED.matcher(words).find();
            if (worthListing) {
                add(facts, scene, outcome, sentence.start(), Math.max(end, sentence.end()));
            }
            scene = i == 0 ? sceneOf(clause, facts) : scene;
        }
    }

    private static boolean goesOnAbout(Clause clause, Clause sequel, int nextFact) {
        return sequel.facts().isEmpty()
                && sequel.end() <= nextFact
                && (REFERS_BACK.matcher(sequel.gist()).find() || isNumberedConfiguration(clause));
    }

    /** "2. RHEL 5 with OFED 1.4", as against an item that is one part of a system. */
    private static boolean isNumberedConfiguration(Clause clause) {
        Matcher item = LISTED.matcher(clause.gist());
        return item.lookingAt()
                && item.start("numbered") >= 0
                && Combinations.byKind(clause.facts()).size() > 1;
    }

    /** "On SLES 11, A works but B hangs": what opens the sentence holds for all of it. */
    private static List<Fact> sceneOf(Clause first, List<Fact> facts) {
        int comma = first.words().indexOf(',');
        return first.words().startsWith("on ")
                ? facts.stream()
                        .filter(fact -> fact.end() <= first.start() + comma)
                        .toList()
                : List.of();
    }

    private void add(List<Fact> facts, List<Fact> scene, Outcome outcome, int start, int end) {
        boolean sceneHolds =
                scene.stream().noneMatch(set -> facts.stream().anyMatch(fact -> fact.kind() == set.kind()));
        for (List<Fact> combination : Combinations.of(facts)) {
            setups.add(
                    new Setup(Combinations.filledIn(combination, sceneHolds ? scene : List.of()), outcome, start, end));
        }
    }
}
