package org.fabriclore.sync;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The polite client of one site: robots.txt, the delay, retries, and redirects only within the archive. */
final class Visitor {

    private static final int ATTEMPTS = 4;
    private static final int REDIRECTS = 5;
    private static final long ROBOTS_BYTES = 1 << 20;
    private static final Duration FIRST_BACKOFF = Duration.ofSeconds(1);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

    private final Site site;
    private final Manners manners;
    private final SyncListener listener;
    private @Nullable BaseRobotRules rules;
    private Duration delay;
    private Duration nextWait = Duration.ZERO;
    private int requests;

    Visitor(Site site, Manners manners, SyncListener listener) {
        this.site = site;
        this.manners = manners;
        this.listener = listener;
        this.delay = manners.delay();
    }

    /** A reply of {@link Reply.Moved} leads out of the archive, and was not followed. */
    Reply get(String name, Validators known, Path into, long mostBytes) throws IOException, SiteFailure {
        if (rules == null) {
            rules = readRobots(into);
        }
        return follow(
                new Request(site.addressOf(name), known, into, mostBytes, manners),
                target -> site.nameOf(target).isPresent());
    }

    int requests() {
        return requests;
    }

    private BaseRobotRules readRobots(Path into) throws IOException, SiteFailure {
        URI address = site.base().resolve("/robots.txt");
        Reply reply = follow(new Request(address, Validators.NONE, into, ROBOTS_BYTES, manners), site::hasHostOf);
        // RFC 9309: a site whose rules cannot be read is closed; one that has none is open.
        if (reply instanceof Reply.Trouble trouble) {
            throw new SiteFailure(address + ": " + trouble.reason());
        }
        byte[] text = reply instanceof Reply.Body ? Files.readAllBytes(into) : new byte[0];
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

    private Reply follow(Request first, Predicate<URI> inside) throws IOException, SiteFailure {
        Request request = first;
        for (int hops = 0; hops <= REDIRECTS; hops++) {
            if (rules != null && !rules.isAllowed(request.address().toString())) {
                return new Reply.Absent("robots.txt forbids it");
            }
            Reply reply = persist(request);
            if (!(reply instanceof Reply.Moved moved)
                    || !inside.test(moved.target())
                    || isDowngrade(request.address(), moved.target())) {
                return reply;
            }
            request = new Request(moved.target(), first.known(), first.into(), first.mostBytes(), manners);
        }
        return new Reply.Trouble("redirects in a circle");
    }

    private static boolean isDowngrade(URI from, URI to) {
        return from.getScheme().equalsIgnoreCase("https") && !to.getScheme().equalsIgnoreCase("https");
    }

    private Reply persist(Request request) throws IOException, SiteFailure {
        for (int attempt = 1; ; attempt++) {
            pause();
            requests++;
            Reply reply = request.send();
            nextWait = delay;
            if (!(reply instanceof Reply.Trouble trouble)) {
                return reply;
            }
            requireBearable(trouble.retryAfter(), request.address() + " (" + trouble.reason() + ")");
            nextWait = longer(delay, trouble.retryAfter());
            if (attempt == ATTEMPTS) {
                return reply;
            }
            nextWait = longer(nextWait, FIRST_BACKOFF.multipliedBy(1L << (attempt - 1)));
            listener.notice(
                    request.address() + ": " + trouble.reason() + "; trying again in " + nextWait.toSeconds() + " s.");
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
}
