package org.fabriclore.corpus;

import java.io.IOException;

/** The home cannot be used as asked. The message names the cause and is meant for the user. */
public class HomeException extends IOException {

    private static final long serialVersionUID = 1L;

    public HomeException(String message) {
        super(message);
    }

    public HomeException(String message, Throwable cause) {
        super(message, cause);
    }
}
