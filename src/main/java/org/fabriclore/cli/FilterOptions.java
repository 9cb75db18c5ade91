package org.fabriclore.cli;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The filter, order, paging and exit options of {@code search} and {@code match}. */
final class FilterOptions {
    private static final int NOTHING_FOUND = 3;

    @Mixin
    private final CommandSpec filters = CommandSpec.create();

    @Option(names = "--unstated", description = Request.UNSTATED_HELP)
    private boolean unstated;

    @Option(names = "--exit-code", description = "Exit with 3 where nothing is found.")
    private boolean exitCode;

    @Option(names = "--sort", paramLabel = "ORDER", description = "relevance (the default), newest or oldest.")
    private String sort = "relevance";

    @Option(names = "--limit", paramLabel = "N", description = "How many threads to show, up to 100. Default: 10.")
    private int limit = 10;

    @Option(names = "--offset", paramLabel = "N", description = "How many threads to pass over.")
    private int offset;

    FilterOptions() {
        for (Facet facet : Facet.values()) {
            filters.addOption(OptionSpec.builder(nameOf(facet))
                    .paramLabel("V")
                    .type(List.class)
                    .auxiliaryTypes(String.class)
                    .description(facet.help() + " For example: '" + facet.example() + "'.")
                    .build());
        }
    }

    private static String nameOf(Facet facet) {
        return "--" + facet.key().replace('_', '-');
    }

    Request request() {
        Map<Facet, List<String>> chosen = new EnumMap<>(Facet.class);
        for (Facet facet : Facet.values()) {
            chosen.put(
                    facet,
                    Objects.requireNonNullElse(filters.findOption(nameOf(facet)).getValue(), List.of()));
        }
        return new Request(
                        chosen,
                        BadRequest.choice("sort", sort, Search.Order.class),
                        offset,
                        limit,
                        Request.DEFAULT.facetLimit())
                .keepingUnstated(unstated);
    }

    int exitStatus(boolean found) {
        return exitCode && !found ? NOTHING_FOUND : 0;
    }
}
