package org.fabriclore.extract.errors;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One of the numbered lists of the verbs interface. Every library words these in its own way; the number is the name. */
final class Codes {

    static final Codes STATUSES =
            new Codes("statuses.txt", "completion status", List.of("IBV_WC_", "IB_WC_", "VAPI_", "IB_WCS_"));
    static final Codes EVENTS = new Codes("events.txt", "async event", List.of("IBV_EVENT_", "IB_EVENT_"));

    /** The status that every outstanding request gets once its queue pair has failed. */
    static final String FLUSH = "completion status 5";

    /** A way to write the code with this number. */
    record Wording(String text, String number) {}

    private final List<List<String>> rows;
    private final String noun;
    private final List<String> enumPrefixes;

    private Codes(String file, String noun, List<String> enumPrefixes) {
        this.rows = Table.rows(file);
        this.noun = noun;
        this.enumPrefixes = enumPrefixes;
    }

    /** Empty for a number that is no failure, such as status 0. It is decimal, or hex after {@code 0x}. */
    Optional<Name> byNumber(String number) {
        int value = number.length() > 2 ? Integer.parseInt(number.substring(2), 16) : Integer.parseInt(number);
        return find(0, Integer.toString(value));
    }

    Optional<Name> bySyndrome(String hex) {
        return find(3, hex.length() == 1 ? "0" + hex : hex);
    }

    Stream<Wording> wordings() {
        return rows.stream().flatMap(row -> {
            Stream<String> names = Table.items(row.get(2)).stream()
                    .flatMap(name -> enumPrefixes.stream().map(prefix -> prefix + name));
            return Stream.concat(names, Table.items(row.get(4)).stream()).map(text -> new Wording(text, row.get(0)));
        });
    }

    private Optional<Name> find(int column, String value) {
        return rows.stream()
                .filter(row -> row.get(column).equals(value))
                .findFirst()
                .map(row -> {
                    String signature = noun + " " + row.get(0);
                    return new Name(signature, row.get(1) + " (" + signature + ")");
                });
    }
}
