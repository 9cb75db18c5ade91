package org.fabriclore.web.view;

import java.util.List;
import java.util.stream.Collectors;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.search.knowledge.SetupAnswers;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.results.FacetValue;

/** The adapter, stack and distro that somebody asks about, and what people report of them. */
public record SetupQuestion(SetupAnswers answers) {

    /** Of each outcome. */
    public static final int MOST_SHOWN = 30;

    public boolean isAsked() {
        return !subject().isEmpty();
    }

    public String subject() {
        return SetupAnswers.ASKED.stream()
                .flatMap(facet -> chosen(facet).stream())
                .collect(Collectors.joining(" + "));
    }

    /** The address of the threads from such a system, whether or not they give an outcome. */
    public String threads(Frame frame) {
        SearchState state = frame.search("");
        for (Facet facet : SetupAnswers.ASKED) {
            state = state.with(facet, chosen(facet));
        }
        return state.href();
    }

    public static String label(Facet facet) {
        return facet == Facet.HCA ? "Adapter" : facet.label();
    }

    public static String system(SetupAnswers.Account account) {
        return account.system().stream().map(ThreadCard.Tag::value).collect(Collectors.joining(" + "));
    }

    private List<String> chosen(Facet facet) {
        return answers.choices().getOrDefault(facet, List.of()).stream()
                .filter(FacetValue::chosen)
                .map(FacetValue::value)
                .toList();
    }
}
