package org.fabriclore.search.paste;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.fabriclore.catalog.OwnerNote;
import org.fabriclore.extract.errors.Advice;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.search.cluster.CheckedState;
import org.fabriclore.search.cluster.PastedSystem;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Result;
import org.jspecify.annotations.Nullable;

/**
 * The threads for a pasted text.
 *
 * @param errors the distinct errors in the paste, first failure first
 * @param facts what the paste says about the system; they lift threads and never hide any
 * @param anySame whether any thread, on this page or another, has the same error
 * @param explanation for a text that is all sentences, how it was answered as a question
 * @param nearInMeaning the ids of those of the results that were found by meaning, and lack most of the words
 * @param checks the faults in what tools such as ibstat printed there
 */
public record Matches(
        List<PastedError> errors,
        List<Fact> facts,
        int total,
        boolean anySame,
        List<Result> results,
        Map<Facet, List<FacetValue>> facets,
        @Nullable String explanation,
        List<String> nearInMeaning,
        List<CheckedState> checks) {

    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public Matches(
            List<PastedError> errors,
            List<Fact> facts,
            int total,
            boolean anySame,
            List<Result> results,
            Map<Facet, List<FacetValue>> facets) {
        this(errors, facts, total, anySame, results, facets, null, List.of(), List.of());
    }

    /** A command that prints the system, where the paste does not name it. */
    @JsonProperty
    public @Nullable String systemCommand() {
        return PastedSystem.isNamedIn(facts) ? null : PastedSystem.COMMAND;
    }

    /**
     * An error in the paste.
     *
     * @param threads how many threads of the archive report it
     * @param leading whether the results are ranked for this one first
     * @param url its page, which is the link to share: it holds nothing of the paste but the signature's id
     * @param vague whether failures of many kinds print it, so that no thread is called the same for it
     * @param advice what it means and what to check first, for a well-known error
     * @param notes the owner's
     */
    public record PastedError(
            String id,
            String signature,
            String title,
            String line,
            boolean fallout,
            int threads,
            boolean leading,
            String url,
            boolean vague,
            @Nullable Advice advice,
            List<OwnerNote> notes) {

        @Deprecated
        @SuppressWarnings("InlineMeSuggester")
        public PastedError(
                String id,
                String signature,
                String title,
                String line,
                boolean fallout,
                int threads,
                boolean leading,
                String url,
                boolean vague,
                @Nullable Advice advice) {
            this(id, signature, title, line, fallout, threads, leading, url, vague, advice, List.of());
        }
    }
}
