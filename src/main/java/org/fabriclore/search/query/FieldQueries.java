package org.fabriclore.search.query;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;

/** The {@code field:value} part of the syntax. */
final class FieldQueries {
    private static final Pattern DATE = Pattern.compile("(\\d{4})(?:[-/](\\d\\d?)(?:[-/](\\d\\d?))?)?");

    private FieldQueries() {}

    /** Empty where the token names no field, or no value that the field can have. */
    static Optional<Query> of(Token token, Vocabulary vocabulary) {
        String value = token.text();
        return switch (token.field()) {
            case "subject" -> text(Field.SUBJECT, token);
            case "from" -> text(Field.AUTHORS, token);
            case "after" -> startOf(value).map(from -> new Query.Started(from, null));
            case "before" -> startOf(value).map(until -> new Query.Started(null, until));
            case "is" -> facet(Facet.STATUS, value, vocabulary).or(() -> facet(Facet.KIND, value, vocabulary));
            case "error" ->
                facet(Facet.ERROR, value, vocabulary)
                        .map(byId -> Query.anyOf(
                                Stream.of(Optional.of(byId), text(Field.ERRORS, token), text(Field.ERROR_TITLES, token))
                                        .flatMap(Optional::stream)
                                        .toList()));
            default -> Facet.named(token.field()).flatMap(facet -> facet(facet, value, vocabulary));
        };
    }

    private static Optional<Query> text(Field field, Token token) {
        List<String> terms = Analyzer.terms(token.text());
        if (token.isPrefix() && terms.size() == 1) {
            return Optional.of(new Query.Prefix(field, terms.get(0)));
        }
        return terms.isEmpty() ? Optional.empty() : Optional.of(Query.sequence(field, terms));
    }

    private static Optional<Query> facet(Facet facet, String typed, Vocabulary vocabulary) {
        try {
            return Optional.of(new Query.Term(facet.field(), facet.valueMeant(typed, vocabulary)).fixed(0));
        } catch (BadRequest noSuchValue) {
            return Optional.empty();
        }
    }

    private static Optional<Instant> startOf(String period) {
        Matcher date = DATE.matcher(period);
        try {
            return date.matches()
                    ? Optional.of(LocalDate.of(part(date, 1), part(date, 2), part(date, 3))
                            .atStartOfDay(ZoneOffset.UTC)
                            .toInstant())
                    : Optional.empty();
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    private static int part(Matcher date, int group) {
        return date.group(group) == null ? 1 : Integer.parseInt(date.group(group));
    }
}
