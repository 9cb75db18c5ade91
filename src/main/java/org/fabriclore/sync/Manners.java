package org.fabriclore.sync;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;

/**
 * The network settings of a sync: the pause between requests, the time-out and the proxy.
 *
 * @param delay between two requests; a longer Crawl-delay in robots.txt wins
 * @param timeout for connecting, and for each silence in an answer
 * @param environment where the proxy variables are looked up
 */
public record Manners(Duration delay, Duration timeout, Map<String, String> environment, Time time) {

    static final String ROBOT = "fabriclore";
    static final String USER_AGENT = ROBOT + "/"
            + Objects.requireNonNullElse(Manners.class.getPackage().getImplementationVersion(), "dev")
            + " (mailing-list archive mirror)";

    /** The clock, which tests replace so that they need not wait. */
    public interface Time {

        default Instant now() {
            return Instant.now();
        }

        default void sleep(Duration duration) throws InterruptedException {
            Thread.sleep(duration.toMillis());
        }
    }

    public static Manners of(Duration delay, Map<String, String> environment) {
        return new Manners(delay, Duration.ofSeconds(30), environment, new Time() {});
    }
}
