package org.fabriclore.web.feeds;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.index.Search;
import org.fabriclore.search.Library;
import org.fabriclore.search.keyword.SearchResults;
import org.fabriclore.search.knowledge.ErrorIndex;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Request;
import org.fabriclore.web.http.Params;
import org.fabriclore.web.http.Refusal;
import org.fabriclore.web.http.Site;
import org.fabriclore.web.view.Frame;
import org.fabriclore.web.view.Listing;
import org.fabriclore.web.view.SearchState;
import org.jsoup.nodes.Element;

/** The routes for feed readers, crawlers and the browser's address bar. */
public record Feeds(Site site) {

    private static final String SITEMAP = "http://www.sitemaps.org/schemas/sitemap/0.9";
    private static final int THREADS_A_SITEMAP = 10_000;
    private static final int MOST_SITEMAPS = 50_000;

    /** Searches and their facets are endless, and the rest repeats what thread pages say. */
    private static final List<String> NOT_FOR_CRAWLERS =
            List.of("/*?", "/search", "/cite", "/accept/", "/note/", "/mbox/", "/feed.atom", "/api/", "/metrics");

    public void addTo(RoutesConfig routes) {
        routes.get("/feed.atom", this::feed);
        routes.get("/sitemap.xml", this::sitemapIndex);
        routes.get("/sitemap-pages.xml", this::sitemapOfPages);
        routes.get("/sitemap-{number}.xml", this::sitemapOfThreads);
        routes.get("/robots.txt", this::robots);
        routes.get("/opensearch.xml", this::openSearch);
    }

    private void feed(Context ctx) throws IOException {
        Params params = Params.of(ctx);
        Library library = site.library(ctx);
        String text = params.text("q").orElse("").strip();
        Request request = params.request().counting(1);
        SearchResults found = library.search(text, request.sorted(Search.Order.NEWEST));
        String base = library.links().base();
        SearchState state = new SearchState(new Frame(base, base, "", false, false), "/", text, request, null, null);
        // A subscriber waits for a thread with all the words, and does not want the near misses meanwhile.
        Listing listing =
                new Listing(state, found.total(), found.relaxed() ? List.of() : found.results(), found.facets());
        ctx.contentType("application/atom+xml; charset=utf-8")
                .result(Atom.of(
                        listing.summary() + " · fabriclore",
                        state.feed(),
                        state.href(),
                        listing.results(),
                        library.showsSample()));
    }

    private void sitemapIndex(Context ctx) throws IOException {
        Library library = site.library(ctx);
        Element index = Xml.root("sitemapindex", SITEMAP);
        Xml.add(index.appendElement("sitemap"), "loc", base(ctx) + "/sitemap-pages.xml");
        int threads = library.search("", Request.DEFAULT.page(0, 0).counting(0)).total();
        for (int number = 1; (number - 1) * THREADS_A_SITEMAP < threads; number++) {
            Xml.add(index.appendElement("sitemap"), "loc", base(ctx) + "/sitemap-" + number + ".xml");
        }
        ctx.contentType("application/xml; charset=utf-8").result(Xml.bytes(index));
    }

    /** The other errors are reached from their threads. */
    private void sitemapOfPages(Context ctx) throws IOException {
        ErrorIndex commonest = site.library(ctx).errors("", Request.DEFAULT.page(0, Request.MOST_RESULTS));
        sendSitemap(
                ctx,
                Stream.concat(
                                Stream.of("/", "/errors", "/setups", "/help").map(path -> base(ctx) + path),
                                commonest.errors().stream().map(ErrorIndex.Entry::url))
                        .toList());
    }

    private void sitemapOfThreads(Context ctx) throws IOException {
        int number = BadRequest.number("The sitemap's number", ctx.pathParam("number"), 1, MOST_SITEMAPS);
        List<String> threads = site.library(ctx).threadUrls((number - 1) * THREADS_A_SITEMAP, THREADS_A_SITEMAP);
        if (threads.isEmpty()) {
            throw Refusal.unknown("sitemap");
        }
        sendSitemap(ctx, threads);
    }

    private static void sendSitemap(Context ctx, List<String> addresses) {
        Element sitemap = Xml.root("urlset", SITEMAP);
        addresses.forEach(address -> Xml.add(sitemap.appendElement("url"), "loc", address));
        ctx.contentType("application/xml; charset=utf-8").result(Xml.bytes(sitemap));
    }

    /** The sample is closed to crawlers: nobody should find an invented fix through a web search. */
    private void robots(Context ctx) throws IOException {
        String rules = (site.library(ctx).showsSample() ? List.of("/") : NOT_FOR_CRAWLERS)
                .stream()
                        .map(path -> "Disallow: " + site.prefix() + path + "\n")
                        .collect(Collectors.joining());
        ctx.contentType("text/plain; charset=utf-8")
                .result("User-agent: *\n" + rules + "\nSitemap: " + base(ctx) + "/sitemap.xml\n");
    }

    private void openSearch(Context ctx) {
        Element description = Xml.root("OpenSearchDescription", "http://a9.com/-/spec/opensearch/1.1/");
        Xml.add(description, "ShortName", "fabriclore");
        Xml.add(description, "Description", "Search the InfiniBand and MPI mailing lists");
        Xml.add(description, "InputEncoding", "UTF-8");
        description.appendElement("Url").attr("type", "text/html").attr("template", base(ctx) + "/?q={searchTerms}");
        description
                .appendElement("Url")
                .attr("type", "application/atom+xml")
                .attr("template", base(ctx) + "/feed.atom?q={searchTerms}");
        ctx.contentType("application/opensearchdescription+xml; charset=utf-8").result(Xml.bytes(description));
    }

    private String base(Context ctx) {
        return site.library(ctx).links().base();
    }
}
