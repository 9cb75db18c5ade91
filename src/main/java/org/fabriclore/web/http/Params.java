package org.fabriclore.web.http;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fabriclore.index.Search;
import org.fabriclore.search.Library;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.thread.Citation;
import org.fabriclore.search.thread.Lines;
import org.jspecify.annotations.Nullable;

/** The parameters of a query string or a form. A wrong one throws a {@link BadRequest} that names it. */
public record Params(Map<String, List<String>> values) {

    public static Params of(Context request) {
        return new Params(request.queryParamMap());
    }

    /** Empty where it is absent or blank. */
    public Optional<String> text(String name) {
        return all(name).stream().filter(value -> !value.isBlank()).findFirst();
    }

    public List<String> all(String name) {
        return values.getOrDefault(name, List.of());
    }

    public int number(String name, int otherwise, int most) {
        return text(name).map(typed -> BadRequest.number(name, typed, 0, most)).orElse(otherwise);
    }

    /** The filters, {@code unstated}, {@code sort}, {@code offset}, {@code limit} and {@code facet_limit}. */
    public Request request() {
        Map<Facet, List<String>> filters = new EnumMap<>(Facet.class);
        Stream.of(Facet.values()).forEach(facet -> filters.put(facet, all(facet.key())));
        return new Request(
                        filters,
                        text("sort")
                                .map(typed -> BadRequest.choice("sort", typed, Search.Order.class))
                                .orElse(Request.DEFAULT.order()),
                        number("offset", 0, Request.DEEPEST_RESULT),
                        number("limit", Request.DEFAULT.limit(), Request.MOST_RESULTS),
                        number("facet_limit", Request.DEFAULT.facetLimit(), Request.MOST_FACET_VALUES))
                .keepingUnstated(isTrue("unstated"));
    }

    public @Nullable Lines lines() {
        return text("lines").map(Lines::parse).orElse(null);
    }

    private boolean isTrue(String name) {
        String typed = text(name).orElse("false");
        if (!typed.matches("(?i)true|false")) {
            throw new BadRequest(name + " must be true or false.");
        }
        return Boolean.parseBoolean(typed);
    }

    /** For each {@code id}, the citation; all as one reply, in the {@code style} asked for. */
    public String reply(Library library) throws IOException {
        List<String> ids = all("id");
        Lines lines = lines();
        if (ids.isEmpty() || ids.size() > Request.DEFAULT.limit() || (lines != null && ids.size() > 1)) {
            throw new BadRequest(
                    "id must name from 1 to " + Request.DEFAULT.limit() + " mails, and only one together with lines.");
        }
        List<Citation> citations = new ArrayList<>();
        for (String id : ids) {
            citations.add(library.cite(id, lines, isTrue("exact")).orElseThrow(() -> Refusal.unknown("mail")));
        }
        String warning = library.showsSample() ? "This is invented sample mail, and no real report.\n\n" : "";
        return warning
                + Citation.reply(
                        citations,
                        text("style")
                                .map(typed -> BadRequest.choice("style", typed, Citation.Style.class))
                                .orElse(Citation.Style.TEXT));
    }
}
