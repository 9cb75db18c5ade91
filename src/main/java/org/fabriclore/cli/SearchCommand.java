package org.fabriclore.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.search.keyword.SearchResults;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Request;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "search",
        description = "Find threads by words and filters.",
        footer = {
            "%nWords take \"phrases\", OR, -word, prefix* and fields such as subject: from: after: is:solved.",
            "Every filter can be repeated.",
            "%n  fabriclore search memlock --mpi 'Open MPI' --status solved"
        })
final class SearchCommand extends QueryCommand<SearchResults> {
    @Parameters(paramLabel = "WORDS", description = "Without any, every thread matches.")
    private List<String> words = new ArrayList<>();

    @Mixin
    private final FilterOptions filters = new FilterOptions();

    SearchCommand(Workspace workspace) {
        super(workspace);
    }

    @Override
    SearchResults ask() throws IOException {
        for (String word : words) {
            if (word.matches("--[a-z][\\w=-]*")) {
                throw new BadRequest("Unknown option '" + word + "'. To search for it, leave the dashes out.");
            }
        }
        Request request = filters.request();
        return workspace.library().search(String.join(" ", words), request);
    }

    @Override
    int exitStatus(SearchResults found) {
        return filters.exitStatus(found.total() > 0);
    }

    @Override
    void print(SearchResults found, Terminal terminal) {
        new ResultPrinter(terminal).print(found, filters.request().offset());
    }
}
