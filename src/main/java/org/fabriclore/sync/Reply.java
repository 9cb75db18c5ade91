package org.fabriclore.sync;

import java.net.URI;
import java.time.Duration;
import org.fabriclore.sync.FetchResult.Status;

/** How a request ended. */
sealed interface Reply {

    /** The whole body is in the file that the caller named. It came from {@code address}, as this content type. */
    record Body(URI address, Validators validators, String type) implements Reply {

        @Deprecated
        @SuppressWarnings("InlineMeSuggester")
        public Body(Validators validators) {
            this(URI.create(""), validators, "");
        }
    }

    record Unchanged() implements Reply {}

    record Moved(URI target) implements Reply {}

    /** The site does not have the file, or does not hand it out. Asking again now will not help. */
    record Absent(Status status, String reason) implements Reply {

        /** Barred by our own rules. */
        public Absent(String reason) {
            this(Status.BARRED, reason);
        }
    }

    /** Worth another try, after {@code retryAfter}, which is zero where the site named no time. */
    record Trouble(String reason, Duration retryAfter) implements Reply {

        Trouble(String reason) {
            this(reason, Duration.ZERO);
        }
    }
}
