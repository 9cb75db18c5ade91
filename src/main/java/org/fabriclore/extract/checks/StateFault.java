package org.fabriclore.extract.checks;

import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.extract.errors.Advice;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.text.Text;

/**
 * A fault in the state that a tool printed, such as a port that stays in INIT.
 *
 * @param id the name of its check in the rule book
 * @param line the first line that shows it, after its command where the value says nothing alone
 */
public record StateFault(String id, String line) {

    /** At most one for each check, the most basic first. Empty for a healthy state, and for a text that shows none. */
    public static List<StateFault> in(Text text) {
        List<Sighted> signs = Signs.in(text.plain());
        List<StateFault> all = Ports.faults(signs);
        signs.forEach(sign -> all.add(new StateFault(sign.name(), sign.line())));
        return RuleBook.rules(Signs.FILE).stream()
                .filter(rule -> rule.kind().equals("check"))
                .flatMap(check -> all.stream()
                        .filter(fault -> fault.id.equals(check.name()))
                        .limit(1))
                .toList();
    }

    public String title() {
        return check().text("title");
    }

    public Advice advice() {
        return new Advice(check().text("meaning"), check().all("do"));
    }

    /** An answer that names this state as the cause has one of these words or phrases. */
    public List<String> causeWords() {
        return check().items("words");
    }

    /** Whether an answer names this state as the cause. */
    public boolean isBlamedIn(String answer) {
        return Pattern.compile(check().expression(), Pattern.CASE_INSENSITIVE)
                .matcher(answer.replaceAll("\\s+", " "))
                .find();
    }

    private Rule check() {
        return RuleBook.rules(Signs.FILE).stream()
                .filter(rule -> rule.kind().equals("check") && rule.name().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
