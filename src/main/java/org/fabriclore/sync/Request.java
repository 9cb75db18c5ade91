package org.fabriclore.sync;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** One GET. It uses HttpURLConnection because the JDK's newer client cannot time out in the middle of a body. */
record Request(URI address, Validators known, Path into, long mostBytes, Manners manners) {

    /** A body may take this many time-outs in all, so that a trickle ends too. */
    private static final int PATIENCE = 60;

    /** Throws IOException only where {@code into} cannot be written. */
    Reply send() throws IOException, SiteFailure {
        Proxies.Route route = Proxies.to(address, manners.environment());
        HttpURLConnection http = open(route);
        try (OutputStream out = Files.newOutputStream(into)) {
            Reply reply = receive(http, out, route.proxy());
            if (!(reply instanceof Reply.Body || reply instanceof Reply.Unchanged)) {
                http.disconnect();
            }
            return reply;
        } catch (UncheckedIOException e) {
            http.disconnect();
            throw new IOException("Cannot write " + into + ": " + e.getMessage(), e);
        }
    }

    private HttpURLConnection open(Proxies.Route route) throws IOException {
        HttpURLConnection http = (HttpURLConnection) address.toURL().openConnection(route.proxy());
        if (route.login() != null) {
            http.setAuthenticator(route.login());
        }
        http.setInstanceFollowRedirects(false);
        http.setConnectTimeout((int) manners.timeout().toMillis());
        http.setReadTimeout((int) manners.timeout().toMillis());
        http.setRequestProperty("User-Agent", Manners.USER_AGENT);
        http.setRequestProperty("Accept", "*/*");
        http.setRequestProperty("Accept-Encoding", isPacked() ? "identity" : "gzip");
        if (!known.etag().isEmpty()) {
            http.setRequestProperty("If-None-Match", known.etag());
        }
        if (!known.modified().isEmpty()) {
            http.setRequestProperty("If-Modified-Since", known.modified());
        }
        return http;
    }

    private Reply receive(HttpURLConnection http, OutputStream out, Proxy proxy) throws SiteFailure {
        try {
            int status = http.getResponseCode();
            return switch (status) {
                case 200 -> save(http, out);
                case 304 ->
                    known.equals(Validators.NONE) ? new Reply.Trouble("HTTP 304, unasked") : new Reply.Unchanged();
                case 301, 302, 303, 307, 308 -> moved(header(http, "Location"));
                case 401, 403, 404, 410, 451 -> new Reply.Absent("HTTP " + status);
                case 407 -> throw new SiteFailure("the proxy asks for another user or password (HTTP 407)");
                default ->
                    new Reply.Trouble(status < 0 ? "the answer is not HTTP" : "HTTP " + status, retryAfter(http));
            };
        } catch (IOException e) {
            return new Reply.Trouble(reason(e) + (proxy.type() == Proxy.Type.DIRECT ? "" : ", through the proxy"));
        }
    }

    private Reply save(HttpURLConnection http, OutputStream out) throws IOException {
        Instant deadline = manners.time().now().plus(manners.timeout().multipliedBy(PATIENCE));
        // Servers label a .gz file itself as gzip-encoded. It is kept as it is.
        boolean encoded = !isPacked() && header(http, "Content-Encoding").contains("gzip");
        try (BoundedInputStream wire = BoundedInputStream.builder()
                        .setInputStream(http.getInputStream())
                        .get();
                InputStream body = encoded ? new GZIPInputStream(wire) : wire) {
            byte[] chunk = new byte[1 << 16];
            long size = 0;
            for (int n = body.read(chunk); n >= 0; n = body.read(chunk)) {
                size += n;
                if (size > mostBytes) {
                    return new Reply.Absent("larger than the limit of " + (mostBytes >> 20) + " MB");
                }
                if (manners.time().now().isAfter(deadline)) {
                    throw new SocketTimeoutException();
                }
                write(out, chunk, n);
            }
            if (!encoded && wire.getCount() < http.getContentLengthLong()) {
                throw new EOFException();
            }
        }
        return new Reply.Body(new Validators(header(http, "ETag"), header(http, "Last-Modified")));
    }

    private static void write(OutputStream out, byte[] chunk, int length) {
        try {
            out.write(chunk, 0, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private Reply moved(String location) {
        try {
            return location.isEmpty()
                    ? new Reply.Trouble("a redirect that names no address")
                    : new Reply.Moved(address.resolve(location.replace(" ", "%20")));
        } catch (IllegalArgumentException malformed) {
            return new Reply.Trouble("a redirect to a malformed address");
        }
    }

    private Duration retryAfter(HttpURLConnection http) {
        String value = header(http, "Retry-After");
        long now = manners.time().now().toEpochMilli();
        return value.matches("\\d{1,12}")
                ? Duration.ofSeconds(Long.parseLong(value))
                : Duration.ofMillis(Math.max(0, http.getHeaderFieldDate("Retry-After", now) - now));
    }

    private boolean isPacked() {
        return address.getPath().matches("(?s).*\\.(?:gz|bz2|xz)");
    }

    private static String header(HttpURLConnection http, String name) {
        return printable(Objects.requireNonNullElse(http.getHeaderField(name), ""))
                .strip();
    }

    private static String reason(IOException fault) {
        if (fault instanceof UnknownHostException) {
            return "cannot find the host " + fault.getMessage();
        }
        if (fault instanceof SocketTimeoutException) {
            return "timed out";
        }
        return fault instanceof EOFException
                        || String.valueOf(fault.getMessage()).startsWith("Premature EOF")
                ? "cut off before its end"
                : printable(Objects.requireNonNullElse(fault.getMessage(), fault.toString()));
    }

    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "");
    }
}
