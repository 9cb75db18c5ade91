package org.fabriclore.sync;

import java.net.URI;
import java.time.Duration;

/** How a request ended. */
sealed interface Reply {

    /** The whole body is in the file that the caller named. */
    record Body(Validators validators) implements Reply {}

    record Unchanged() implements Reply {}

    record Moved(URI target) implements Reply {}

    /** The site does not have the file, or does not hand it out. Asking again will not help. */
    record Absent(String reason) implements Reply {}

    /** Worth another try, after {@code retryAfter}, which is zero where the site named no time. */
    record Trouble(String reason, Duration retryAfter) implements Reply {

        Trouble(String reason) {
            this(reason, Duration.ZERO);
        }
    }
}
