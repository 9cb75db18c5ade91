package org.fabriclore.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.snapshot.Snapshot;

/** Error ids are shared links, so one of the first release stands for the errors that it means now. */
final class RenamedErrors {

    private static final Pattern IN_QUERY = Pattern.compile("(?<=\\berror:\"?)[0-9a-f]{12}\\b");

    private RenamedErrors() {}

    static Request in(Request request, Snapshot snapshot) throws IOException {
        List<String> values = new ArrayList<>();
        for (String typed : request.filters().getOrDefault(Facet.ERROR, List.of())) {
            values.addAll(
                    snapshot.catalog().findings().errorsMeant(Facet.ERROR.valueMeant(typed, snapshot.vocabulary())));
        }
        return request.with(
                Facet.ERROR, values.stream().limit(Request.MOST_FILTER_VALUES).toList());
    }

    /** A field takes one value, so this is the commonest of those errors. */
    static String in(String query, Snapshot snapshot) throws IOException {
        StringBuilder current = new StringBuilder();
        Matcher id = IN_QUERY.matcher(query);
        while (id.find()) {
            id.appendReplacement(
                    current,
                    snapshot.catalog().findings().errorsMeant(id.group()).get(0));
        }
        return id.appendTail(current).toString();
    }
}
