package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.text.Text;

/** Reads configurations that the writer numbered: "Configuration 1.", "Test B:", each with a passage on how it went. */
final class NumberedSetups {

    private static final Pattern HEADING = Pattern.compile(
            "[\\h*#_=\\[(-]{0,12}+(?i:config(?:uration)?|set-?up|case"
                    + "|test(?: case)?|scenario|attempt|experiment|trial|run|combination) ?#?(?:\\d{1,2}|[A-F])\\b(?![./]\\d)[\\h.:)*_\\]-]{0,9}+");
    private static final int LONGEST_PASSAGE = 3000;

    private record Heading(int start, int end) {}

    private NumberedSetups() {}

    /** None unless at least two headings name a configuration. */
    static List<Setup> in(Text text, List<Fact> facts) {
        List<Heading> headings = headings(text.plain());
        List<Setup> setups = new ArrayList<>();
        List<Fact> common = List.of();
        int next = 0;
        for (int i = 0; i < headings.size(); i++) {
            Heading heading = headings.get(i);
            int limit = i + 1 < headings.size()
                    ? headings.get(i + 1).start()
                    : text.plain().length();
            int first = firstFrom(facts, next, heading.end());
            next = firstFrom(facts, first, limit);
            if (i == 0) {
                common = statedOnce(facts.subList(0, first));
            }
            if (first < next) {
                addSetup(text, heading, limit, facts.subList(first, next), common, setups);
            }
        }
        return setups.size() > 1 ? setups : List.of();
    }

    private static List<Heading> headings(String text) {
        List<Heading> headings = new ArrayList<>();
        Matcher heading = HEADING.matcher(text);
        int line = 0;
        do {
            if (heading.region(line, text.length()).lookingAt()) {
                headings.add(new Heading(line, heading.end()));
            }
            line = text.indexOf('\n', line) + 1;
        } while (line > 0);
        return headings;
    }

    /**
     * The passage runs to the next heading. The last one ends with its paragraph, or with the next if nothing has been
     * said of the outcome. Any failure in it counts: a report of a failure usually lists what does work, too.
     */
    private static void addSetup(
            Text text, Heading heading, int limit, List<Fact> facts, List<Fact> common, List<Setup> setups) {
        Sentences sentences = new Sentences(text);
        Outcome outcome = Outcome.UNKNOWN;
        List<Fact> named = List.of();
        int end = heading.end();
        int paragraphs = 0;
        while (end - heading.end() < LONGEST_PASSAGE
                && (limit < text.plain().length() || paragraphs < (outcome == Outcome.UNKNOWN ? 2 : 1))) {
            Clause sentence = sentences.after(end);
            if (sentence.start() >= limit) {
                break;
            }
            end = Math.min(limit, sentence.end());
            List<Fact> held = facts.subList(firstFrom(facts, 0, sentence.start()), firstFrom(facts, 0, end));
            Clause marked = Clause.of(text, sentence.start(), end, held);
            for (Clause clause : Clauses.of(marked)) {
                Outcome said = Verdicts.stated(clause);
                outcome = outcome == Outcome.FAILS || said == Outcome.UNKNOWN ? outcome : said;
            }
            named = Combinations.filledIn(named, Roles.present(marked));
            paragraphs += sentences.paragraphEndsAt(end) ? 1 : 0;
            if (named.isEmpty() && paragraphs > 0 && sentence.start() > heading.end() + 1) {
                return;
            }
        }
        if (!named.isEmpty()) {
            setups.add(new Setup(Combinations.filledIn(named, common), outcome, heading.start(), end));
        }
    }

    private static List<Fact> statedOnce(List<Fact> facts) {
        return Combinations.byKind(facts).values().stream()
                .filter(values -> values.size() == 1)
                .flatMap(List::stream)
                .toList();
    }

    private static int firstFrom(List<Fact> facts, int from, int offset) {
        int index = from;
        while (index < facts.size() && facts.get(index).start() < offset) {
            index++;
        }
        return index;
    }
}
