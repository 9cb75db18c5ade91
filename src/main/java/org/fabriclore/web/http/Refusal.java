package org.fabriclore.web.http;

/** Ends a request with a 4xx status. The message is meant for the user. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    public Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    public static Refusal unknown(String what) {
        return new Refusal(404, "This archive has no such " + what + ".");
    }

    int status() {
        return status;
    }
}
