package org.fabriclore.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import picocli.CommandLine.Option;

/** The filter, order and paging options of {@code search} and {@code match}. */
final class Narrowing {
    @Option(
            names = "--hca",
            paramLabel = "V",
            description = "Adapter, such as ConnectX-5. Every filter can be repeated.")
    private List<String> hca = new ArrayList<>();

    @Option(names = "--ofed", paramLabel = "V", description = "Stack, such as 'OFED 1.4', which also finds 1.4.2.")
    private List<String> ofed = new ArrayList<>();

    @Option(names = "--distro", paramLabel = "V", description = "Distro, such as SLES or 'RHEL 5.3'.")
    private List<String> distro = new ArrayList<>();

    @Option(names = "--error", paramLabel = "TEXT", description = "An error's text or id.")
    private List<String> error = new ArrayList<>();

    @Option(names = "--mpi", paramLabel = "V", description = "MPI, such as 'Open MPI 1.3'.")
    private List<String> mpi = new ArrayList<>();

    @Option(names = "--driver", paramLabel = "V", description = "Driver, such as mlx4.")
    private List<String> driver = new ArrayList<>();

    @Option(names = "--status", paramLabel = "V", description = "solved, suggested or open.")
    private List<String> status = new ArrayList<>();

    @Option(names = "--kind", paramLabel = "V", description = "problem, patch, announcement or discussion.")
    private List<String> kind = new ArrayList<>();

    @Option(names = "--list", paramLabel = "NAME", description = "Mailing list.")
    private List<String> list = new ArrayList<>();

    @Option(names = "--year", paramLabel = "YEAR", description = "The year in which the thread began.")
    private List<String> year = new ArrayList<>();

    @Option(names = "--sort", paramLabel = "ORDER", description = "relevance (the default), newest or oldest.")
    private String sort = "relevance";

    @Option(names = "--limit", paramLabel = "N", description = "How many threads to show, up to 100. Default: 10.")
    private int limit = 10;

    @Option(names = "--offset", paramLabel = "N", description = "How many threads to pass over.")
    private int offset;

    Request request() {
        return new Request(
                Map.of(
                        Facet.HCA,
                        hca,
                        Facet.OFED,
                        ofed,
                        Facet.DISTRO,
                        distro,
                        Facet.ERROR,
                        error,
                        Facet.MPI,
                        mpi,
                        Facet.DRIVER,
                        driver,
                        Facet.STATUS,
                        status,
                        Facet.KIND,
                        kind,
                        Facet.LIST,
                        list,
                        Facet.YEAR,
                        year),
                BadRequest.choice("sort", sort, Search.Order.class),
                offset,
                limit,
                Request.DEFAULT.facetLimit());
    }
}
