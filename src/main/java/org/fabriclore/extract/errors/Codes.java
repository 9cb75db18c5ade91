package org.fabriclore.extract.errors;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;

/** One of the numbered lists of the verbs interface. Every library words these in its own way; the number is the name. */
final class Codes {

    static final Codes STATUSES =
            new Codes("status", "completion status", List.of("IBV_WC_", "IB_WC_", "VAPI_", "IB_WCS_"));
    static final Codes EVENTS = new Codes("event", "async event", List.of("IBV_EVENT_", "IB_EVENT_"));

    /** The status that every outstanding request gets once its queue pair has failed. */
    static final String FLUSH = "completion status 5";

    /** A way to write the code with this number. */
    record Wording(String text, String number) {}

    private final List<Rule> rules;
    private final String noun;
    private final List<String> enumPrefixes;

    private Codes(String kind, String noun, List<String> enumPrefixes) {
        this.rules = RuleBook.rules("errors/codes").stream()
                .filter(rule -> rule.kind().equals(kind))
                .toList();
        this.noun = noun;
        this.enumPrefixes = enumPrefixes;
    }

    /** Empty for a number that is no failure, such as status 0. It is decimal, or hex after {@code 0x}. */
    Optional<Name> byNumber(String number) {
        int value = number.length() > 2 ? Integer.parseInt(number.substring(2), 16) : Integer.parseInt(number);
        return find(rule -> rule.name().equals(Integer.toString(value)));
    }

    Optional<Name> bySyndrome(String hex) {
        return find(rule -> rule.text("syndrome").equals(hex.length() == 1 ? "0" + hex : hex));
    }

    Stream<Wording> wordings() {
        return rules.stream().flatMap(rule -> {
            Stream<String> names = rule.items("enums").stream()
                    .flatMap(name -> enumPrefixes.stream().map(prefix -> prefix + name));
            return Stream.concat(names, rule.items("wordings").stream()).map(text -> new Wording(text, rule.name()));
        });
    }

    private Optional<Name> find(Predicate<Rule> wanted) {
        return rules.stream().filter(wanted).findFirst().map(rule -> {
            String signature = noun + " " + rule.name();
            return new Name(signature, rule.text("title") + " (" + signature + ")");
        });
    }
}
