package org.fabriclore.index.opensearch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.index.Searcher;
import org.fabriclore.index.Unavailable;

/** Searches one index. It takes no answer that a shard is missing from. */
record OpenSearchSearcher(Cluster cluster, IndexName name) implements Searcher {

    private static final int AUDITED_AT_ONCE = 5000;
    private static final int MOST_SPELLINGS = 500;

    @Override
    public Hits search(Search search) throws IOException {
        boolean scored = search.order() == Search.Order.RELEVANCE && search.limit() > 0;
        FacetAggregations facets = new FacetAggregations(search);
        Map<String, Object> body = new HashMap<>();
        Map<String, Object> query = OpenSearchQueries.of(search.query());
        Map<String, Object> filter = OpenSearchQueries.filter(search.filters());
        if (search.facets().isEmpty()) {
            body.put("query", Map.of("bool", Map.of("must", query, "filter", filter)));
        } else {
            body.put("query", query);
            body.put("post_filter", filter);
            body.put("aggs", facets.request(FacetAggregations.COMMONEST_VALUES));
        }
        body.put("size", search.limit());
        body.put("sort", sort(search.order(), scored));
        // Scores rest on the term statistics of all shards. Copies of a shard differ in the deleted documents that
        // these count, so the pages of one query all go to the same copies.
        Map<String, String> ranking =
                scored ? Map.of("search_type", "dfs_query_then_fetch", "preference", "q" + query.hashCode()) : Map.of();
        JsonNode reply = ask(ranking, body);
        if (!facets.provenExact(reply.path("aggregations"))) {
            body.put("aggs", facets.request(FacetAggregations.EVERY_VALUE));
            reply = ask(ranking, body);
        }
        List<Hits.Hit> hits = new ArrayList<>();
        for (JsonNode hit : reply.at("/hits/hits")) {
            JsonNode keys = hit.path("sort");
            hits.add(new Hits.Hit(
                    keys.path(keys.size() - 2).asText(),
                    scored ? keys.path(0).floatValue() : 0,
                    keys.path(keys.size() - 1).asInt()));
        }
        return new Hits(total(reply), hits, facets.counts(reply.path("aggregations")));
    }

    /** A hit's sort keys are all that is needed of it, so the topic is one too. */
    private static List<Object> sort(Search.Order order, boolean scored) {
        Object byDate = Map.of(Schema.STARTED, order == Search.Order.OLDEST ? "asc" : "desc");
        return scored ? List.of("_score", byDate, Schema.ID, Schema.TOPIC) : List.of(byDate, Schema.ID, Schema.TOPIC);
    }

    @Override
    public List<Hits.Count> spelledLike(String word) throws IOException {
        Map<String, Object> near = Map.ofEntries(
                Map.entry("field", Field.SPELLINGS.key()),
                Map.entry("suggest_mode", "always"),
                Map.entry("max_edits", 2),
                Map.entry("prefix_length", 1),
                Map.entry("min_word_length", 1),
                Map.entry("accuracy", 0),
                Map.entry("max_term_freq", 1 << 30),
                Map.entry("size", MOST_SPELLINGS));
        // The suggester leaves out the word itself, which the query counts.
        JsonNode reply = ask(
                Map.of(),
                Map.of(
                        "size", 0,
                        "query", OpenSearchQueries.of(new Query.Term(Field.SPELLINGS, word)),
                        "suggest", Map.of("near", Map.of("text", word, "term", near))));
        List<Hits.Count> found = new ArrayList<>();
        if (total(reply) > 0) {
            found.add(new Hits.Count(word, total(reply)));
        }
        for (JsonNode option : reply.at("/suggest/near/0/options")) {
            found.add(new Hits.Count(
                    option.path("text").asText(), option.path("freq").asInt()));
        }
        return found;
    }

    @Override
    public Map<String, Long> audit() throws IOException {
        Map<String, Long> revisions = new HashMap<>();
        Map<String, Object> body =
                new HashMap<>(Map.of("size", AUDITED_AT_ONCE, "sort", List.of(Schema.ID, Schema.REVISION)));
        JsonNode page;
        do {
            page = ask(Map.of(), body).at("/hits/hits");
            for (JsonNode hit : page) {
                revisions.put(hit.at("/sort/0").asText(), hit.at("/sort/1").asLong());
                body.put("search_after", hit.path("sort"));
            }
        } while (page.size() == AUDITED_AT_ONCE);
        return revisions;
    }

    private JsonNode ask(Map<String, String> ranking, Map<String, Object> search) throws IOException {
        Map<String, String> parameters = new HashMap<>(ranking);
        Map<String, Object> body = new HashMap<>(search);
        body.put("timeout", Search.TIME_LIMIT.toMillis() + "ms");
        body.put("track_total_hits", true);
        body.put("stored_fields", "_none_");
        // A partial answer says whether it was late or lacks a shard, and is refused here.
        parameters.put("allow_partial_search_results", "true");
        Cluster.Reply reply = cluster.search(name.index(), parameters, body);
        if (reply.lacksIndex()) {
            // A copy of the home, on another web server, goes on answering after the original is reindexed.
            reply = cluster.search(name.alias(), parameters, body);
        }
        if (reply.lacksIndex()) {
            throw cluster.failure("has no index " + name.index() + ". `fabriclore reindex` makes a new one");
        }
        return whole(cluster.accepted(reply));
    }

    private JsonNode whole(JsonNode reply) throws Unavailable {
        if (reply.path("timed_out").asBoolean()) {
            throw Unavailable.tooSlow();
        }
        JsonNode shards = reply.path("_shards");
        int all = shards.path("total").asInt();
        int answered = shards.path("successful").asInt();
        if (all == 0 || answered < all || shards.path("failed").asInt() > 0) {
            JsonNode cause = shards.at("/failures/0/reason");
            throw cluster.failure("answered from only " + answered + " of " + all + " shards"
                    + (cause.isObject() ? " (" + Cluster.reason(cause) + ")" : ""));
        }
        return reply;
    }

    private static int total(JsonNode reply) {
        return reply.at("/hits/total/value").asInt();
    }

    @Override
    public void close() {}
}
