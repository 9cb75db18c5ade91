package org.fabriclore.index;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The backend cannot give a whole answer now. The message names the cause and is meant for the user. */
public final class Unavailable extends IOException {

    private static final long serialVersionUID = 1L;

    public Unavailable(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    public static Unavailable tooSlow() {
        return new Unavailable(
                "The search took more than " + Search.TIME_LIMIT.toSeconds() + " seconds. Use fewer or rarer words.",
                null);
    }
}
