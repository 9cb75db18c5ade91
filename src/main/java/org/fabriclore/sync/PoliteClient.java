package org.fabriclore.sync;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.fabriclore.sync.FetchResult.Status;

/** Makes the requests of a sync, one at a time: robots.txt, the delay, retries, and redirects only within the archive. */
final class PoliteClient implements Closeable {

    private static final int ATTEMPTS = 4;
    private static final int REDIRECTS = 5;
    private static final long ROBOTS_BYTES = 1 << 20;
    private static final Duration FIRST_BACKOFF = Duration.ofSeconds(1);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

    private final Manners manners;
    private final SyncListener listener;
    private final Path download;
    private final HttpClients clients;
    private final Map<URI, BaseRobotRules> rulesByAddress = new HashMap<>();
    private Duration delay;
    private Duration nextWait = Duration.ZERO;
    private int requests;

    PoliteClient(Manners manners, SyncListener listener, Path download) {
        this.manners = manners;
        this.listener = listener;
        this.download = download;
        this.clients = new HttpClients(manners.timeout());
        this.delay = manners.delay();
    }

    /** Where the body of the last answer is. */
    Path download() {
        return download;
    }

    int requests() {
        return requests;
    }

    /** Obeys robots.txt at each hop. A reply of {@link Reply.Moved} leads out of the archive, and was not followed. */
    Reply page(HttpCall call, ArchiveAddress site) throws IOException, SiteFailure {
        BaseRobotRules rules = rulesAt(site.base().resolve("/robots.txt"));
        return follow(
                call,
                address -> rules.isAllowed(address.toString()),
                (from, to) -> site.keeps(from, to) && !isDowngrade(from, to));
    }

    /** For git's own routes, which are no crawl. A repository may move within its host. */
    Reply git(HttpCall call) throws IOException, SiteFailure {
        return follow(call, any -> true, (from, to) -> ArchiveAddress.shareHost(from, to) && !isDowngrade(from, to));
    }

    static boolean isDowngrade(URI from, URI to) {
        return from.getScheme().equalsIgnoreCase("https") && !to.getScheme().equalsIgnoreCase("https");
    }

    private BaseRobotRules rulesAt(URI address) throws IOException, SiteFailure {
        BaseRobotRules rules = rulesByAddress.get(address);
        if (rules == null) {
            rules = readRobots(address);
            rulesByAddress.put(address, rules);
        }
        return rules;
    }

    /** RFC 9309: the rules count wherever they have moved. A site whose rules cannot be read is closed; one that has none is open. */
    private BaseRobotRules readRobots(URI address) throws IOException, SiteFailure {
        Reply reply = follow(
                HttpCall.get(address, Validators.NONE, ROBOTS_BYTES),
                any -> true,
                (from, to) -> ArchiveAddress.isWeb(to));
        FetchResult result = FetchResult.of(reply);
        if (result.status() == Status.FAILED || result.status() == Status.MOVED) {
            throw new SiteFailure(address + ": " + result.reason());
        }
        // Of a file that is too large, the start counts.
        byte[] text = result.isHere() || result.status() == Status.BARRED ? Files.readAllBytes(download) : new byte[0];
        BaseRobotRules read = new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
                .parseContent(address.toString(), text, "text/plain", List.of(Manners.ROBOT));
        if (read.getCrawlDelay() > delay.toMillis()) {
            delay = Duration.ofMillis(read.getCrawlDelay());
            requireBearable(delay, "robots.txt");
            nextWait = delay;
            listener.notice(address + " asks for " + delay.toMillis() / 1000.0 + " s between requests.");
        }
        return read;
    }

    private Reply follow(HttpCall first, Predicate<URI> allowed, BiPredicate<URI, URI> followed)
            throws IOException, SiteFailure {
        HttpCall call = first;
        for (int hops = 0; hops <= REDIRECTS; hops++) {
            if (!allowed.test(call.address())) {
                return new Reply.Absent("robots.txt forbids it");
            }
            Reply reply = persist(call);
            if (!(reply instanceof Reply.Moved moved) || !followed.test(call.address(), moved.target())) {
                return reply;
            }
            call = call.redirectedTo(moved.target());
        }
        return new Reply.Trouble("redirects in a circle");
    }

    private Reply persist(HttpCall call) throws IOException, SiteFailure {
        for (int attempt = 1; ; attempt++) {
            pause();
            requests++;
            Reply reply = call.send(clients, manners, download, listener::received);
            nextWait = delay;
            if (!(reply instanceof Reply.Trouble trouble)) {
                return reply;
            }
            requireBearable(trouble.retryAfter(), call.address() + " (" + trouble.reason() + ")");
            nextWait = longer(delay, trouble.retryAfter());
            if (attempt == ATTEMPTS) {
                return reply;
            }
            nextWait = longer(nextWait, FIRST_BACKOFF.multipliedBy(1L << (attempt - 1)));
            listener.notice(
                    call.address() + ": " + trouble.reason() + "; trying again in " + nextWait.toSeconds() + " s.");
        }
    }

    private static void requireBearable(Duration wait, String who) throws SiteFailure {
        if (wait.compareTo(LONGEST_WAIT) > 0) {
            throw new SiteFailure(who + " asks for a wait of " + wait.toMinutes() + " minutes");
        }
    }

    private void pause() throws InterruptedIOException {
        try {
            manners.time().sleep(nextWait);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The sync was interrupted.");
        }
    }

    private static Duration longer(Duration a, Duration b) {
        return a.compareTo(b) >= 0 ? a : b;
    }

    @Override
    public void close() throws IOException {
        clients.close();
        Files.deleteIfExists(download);
    }
}
