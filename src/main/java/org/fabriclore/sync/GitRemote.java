package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectIdRef;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.FetchConnection;
import org.eclipse.jgit.transport.FilterSpec;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.TransportHttp;
import org.eclipse.jgit.transport.URIish;
import org.fabriclore.sync.FetchResult.Status;

/**
 * A git repository at a web address.
 *
 * @param filters whether it can leave files out of a fetch, and hand them out singly
 */
record GitRemote(PoliteClient client, URI address, boolean filters) {

    private static final String REFS = "/info/refs?service=git-upload-pack";
    private static final long REFS_BYTES = 50L << 20;
    private static final int CAPABILITIES_BYTES = 4096;

    /** What is done with a connection. */
    private interface Exchange {
        void run(FetchConnection connection) throws IOException;
    }

    /** Empty where the site says that there is none, or answers with something else. */
    static Optional<GitRemote> find(PoliteClient client, URI address) throws IOException, SiteFailure {
        Reply reply = askForRefs(client, address);
        if (reply instanceof Reply.Trouble trouble) {
            throw new SiteFailure(address + ": " + trouble.reason());
        }
        return of(client, reply);
    }

    /** Empty only where the site says that there is none. Any other answer is a failure. */
    static Optional<GitRemote> ifAny(PoliteClient client, URI address) throws IOException, SiteFailure {
        Reply reply = askForRefs(client, address);
        Optional<GitRemote> remote = of(client, reply);
        FetchResult result = FetchResult.of(reply);
        if (remote.isEmpty() && result.status() != Status.MISSING) {
            throw new SiteFailure(address + ": " + (result.isHere() ? "no git repository" : result.reason()));
        }
        return remote;
    }

    static GitRemote require(PoliteClient client, URI address) throws IOException, SiteFailure {
        return ifAny(client, address).orElseThrow(() -> new SiteFailure(address + ": no git repository (HTTP 404)"));
    }

    private static Reply askForRefs(PoliteClient client, URI address) throws IOException, SiteFailure {
        return client.git(HttpCall.get(URI.create(address + REFS), Validators.NONE, REFS_BYTES));
    }

    private static Optional<GitRemote> of(PoliteClient client, Reply reply) throws IOException, SiteFailure {
        if (!(reply instanceof Reply.Body body)
                || !GitRequests.isOfGit(body, client)
                || !body.address().toString().endsWith(REFS)) {
            return Optional.empty();
        }
        String landed = body.address().toString();
        try (InputStream refs = Files.newInputStream(client.download())) {
            String capabilities = new String(refs.readNBytes(CAPABILITIES_BYTES), ISO_8859_1);
            boolean filters = List.of(capabilities.split("\\s", -1)).contains("filter");
            return Optional.of(
                    new GitRemote(client, URI.create(landed.substring(0, landed.length() - REFS.length())), filters));
        }
    }

    /** Brings master up to date with all its history, even where that was rewritten. */
    void fetchHistory(Repository clone) throws IOException, SiteFailure {
        connect(
                clone,
                transport -> {},
                connection -> follow(connection, clone, GitRepositories.MASTER, Constants.HEAD));
    }

    /** Brings the newest commit of the default branch: its folders only, where the server can leave files out. */
    void fetchNewest(Repository clone) throws IOException, SiteFailure {
        FilterSpec filter = filters ? FilterSpec.fromFilterLine("blob:none") : FilterSpec.NO_FILTER;
        Consumer<Transport> newest = transport -> {
            transport.setDepth(1);
            transport.setFilterSpec(filter);
            transport.setFetchThin(false);
        };
        connect(clone, newest, connection -> follow(connection, clone, Constants.HEAD, GitRepositories.MASTER));
    }

    /** The repository must have no refs: a server sends nothing that lies below a commit which the client has. */
    void fetchFiles(Repository empty, Collection<ObjectId> blobs) throws IOException, SiteFailure {
        List<Ref> wanted = blobs.stream()
                .distinct()
                .<Ref>map(id -> new ObjectIdRef.Unpeeled(Ref.Storage.NETWORK, id.name(), id))
                .toList();
        connect(empty, transport -> {}, connection -> connection.fetch(NullProgressMonitor.INSTANCE, wanted, Set.of()));
    }

    private static void follow(FetchConnection connection, Repository clone, String... branches) throws IOException {
        Optional<Ref> tip = Stream.of(branches)
                .map(connection::getRef)
                .filter(ref -> ref != null && ref.getObjectId() != null)
                .findFirst();
        if (tip.isPresent() && !tip.get().getObjectId().equals(GitRepositories.tipOf(clone))) {
            connection.fetch(NullProgressMonitor.INSTANCE, List.of(tip.get()), Set.of());
            RefUpdate update = clone.updateRef(GitRepositories.MASTER);
            update.setNewObjectId(tip.get().getObjectId());
            RefUpdate.Result result = update.forceUpdate();
            if (!tip.get().getObjectId().equals(GitRepositories.tipOf(clone))) {
                throw new IOException("cannot update " + clone.getDirectory() + " (" + result + ")");
            }
        }
    }

    private void connect(Repository local, Consumer<Transport> options, Exchange exchange)
            throws IOException, SiteFailure {
        // Only one sync runs at a time, so a lock is one that a killed run has left.
        for (String lock : List.of("shallow.lock", GitRepositories.MASTER + ".lock")) {
            Files.deleteIfExists(local.getDirectory().toPath().resolve(lock));
        }
        GitRequests requests = new GitRequests(client);
        try (requests;
                Transport transport = Transport.open(local, new URIish(address.toURL()))) {
            ((TransportHttp) transport).setHttpConnectionFactory(requests);
            options.accept(transport);
            try (FetchConnection connection =
                    transport.openFetch(List.of(new RefSpec(GitRepositories.MASTER)), Constants.HEAD)) {
                exchange.run(connection);
            }
        } catch (IOException | RuntimeException e) {
            requests.throwOwnFault();
            throw new SiteFailure(address + ": the git fetch failed: "
                    + String.valueOf(e.getMessage()).replace(address + ": ", ""));
        }
    }
}
