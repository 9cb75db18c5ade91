package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.zip.GZIPInputStream;
import org.apache.hc.client5.http.ClientProtocolException;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ConnectionClosedException;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.TruncatedChunkException;
import org.fabriclore.sync.FetchResult.Status;
import org.jspecify.annotations.Nullable;

/**
 * One request, whose answer goes into a file within the limits of time and size.
 *
 * @param headers beside those that every request has
 * @param post what git sends to say what it wants; null for a GET
 */
record HttpCall(
        URI address,
        Validators known,
        long mostBytes,
        Map<String, String> headers,
        @Nullable HttpEntity post) {

    /** For each gigabyte that it may have, a body may take this many time-outs, so that a trickle ends too. */
    private static final int PATIENCE = 60;

    static HttpCall get(URI address, Validators known, long mostBytes) {
        return new HttpCall(address, known, mostBytes, Map.of(), null);
    }

    HttpCall redirectedTo(URI target) {
        return new HttpCall(target, known, mostBytes, headers, post);
    }

    /** Throws IOException only where {@code into} cannot be written. */
    Reply send(HttpClients clients, Manners manners, Path into, LongConsumer received) throws IOException, SiteFailure {
        Proxies.Route route = Proxies.to(address, manners.environment());
        HttpUriRequestBase request = request();
        try (OutputStream out = Files.newOutputStream(into)) {
            try {
                ClassicHttpResponse response = clients.open(request, route);
                return response.getCode() == 200
                        ? save(response, out, manners, received)
                        : withoutBody(response, manners);
            } catch (IOException e) {
                return new Reply.Trouble(reason(e) + (route.type() == Proxy.Type.DIRECT ? "" : ", through the proxy"));
            } finally {
                // Closing a response would read the rest of its body, however long. One that was read to its end has
                // given its connection back already.
                request.cancel();
            }
        } catch (UncheckedIOException e) {
            throw new IOException("Cannot write " + into + ": " + e.getMessage(), e);
        }
    }

    private HttpUriRequestBase request() {
        HttpUriRequestBase request = new HttpUriRequestBase(post == null ? "GET" : "POST", address);
        request.setEntity(post);
        request.setHeader("Accept", "*/*");
        request.setHeader("Accept-Encoding", isPacked() ? "identity" : "gzip");
        headers.forEach(request::setHeader);
        if (!known.etag().isEmpty()) {
            request.setHeader("If-None-Match", known.etag());
        }
        if (!known.modified().isEmpty()) {
            request.setHeader("If-Modified-Since", known.modified());
        }
        return request;
    }

    private Reply withoutBody(ClassicHttpResponse response, Manners manners) throws SiteFailure {
        int status = response.getCode();
        BotCheck.refuse(address, header(response, "Location") + "\n" + startOfPage(response, manners));
        return switch (status) {
            case 304 -> known.equals(Validators.NONE) ? new Reply.Trouble("HTTP 304, unasked") : new Reply.Unchanged();
            case 301, 302, 303, 307, 308 -> moved(header(response, "Location"));
            case 404, 410 -> new Reply.Absent(Status.MISSING, "HTTP " + status);
            case 400, 401, 403, 451 -> new Reply.Absent(Status.REFUSED, "HTTP " + status);
            case 407 -> throw new SiteFailure("the proxy asks for another user or password (HTTP 407)");
            default ->
                new Reply.Trouble(
                        "HTTP " + status, retryAfter(response, manners.time().now()));
        };
    }

    private String startOfPage(ClassicHttpResponse response, Manners manners) {
        ByteArrayOutputStream start = new ByteArrayOutputStream();
        try {
            copy(response, start, BotCheck.HEAD_BYTES, manners.timeout(), manners, bytes -> {});
        } catch (IOException e) {
            // The status says enough.
        }
        return start.toString(ISO_8859_1);
    }

    private Reply save(ClassicHttpResponse response, OutputStream out, Manners manners, LongConsumer received)
            throws IOException {
        Duration patience = manners.timeout().multipliedBy(PATIENCE * Math.max(1, mostBytes >> 30));
        return copy(response, out, mostBytes, patience, manners, received)
                ? new Reply.Body(
                        address,
                        new Validators(header(response, "ETag"), header(response, "Last-Modified")),
                        header(response, "Content-Type"))
                : new Reply.Absent("larger than the limit of " + (mostBytes >> 20) + " MB");
    }

    /** Returns false where the body goes on past the limit. */
    private boolean copy(
            ClassicHttpResponse response,
            OutputStream out,
            long limit,
            Duration patience,
            Manners manners,
            LongConsumer received)
            throws IOException {
        if (response.getEntity() == null) {
            return true;
        }
        Instant deadline = manners.time().now().plus(patience);
        InputStream wire = response.getEntity().getContent();
        // Servers label a .gz file itself as gzip-encoded. It is kept as it is.
        boolean encoded = !isPacked() && header(response, "Content-Encoding").contains("gzip");
        InputStream body = encoded ? new GZIPInputStream(wire) : wire;
        byte[] chunk = new byte[1 << 16];
        long size = 0;
        for (int n = body.read(chunk); n >= 0; n = body.read(chunk)) {
            write(out, chunk, n);
            size += n;
            if (size > limit) {
                return false;
            }
            if (manners.time().now().isAfter(deadline)) {
                throw new SocketTimeoutException();
            }
            received.accept(size);
        }
        return true;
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

    private static Duration retryAfter(HttpResponse response, Instant now) {
        String value = header(response, "Retry-After");
        if (value.matches("\\d{1,12}")) {
            return Duration.ofSeconds(Long.parseLong(value));
        }
        Instant date = DateUtils.parseStandardDate(value);
        return date == null || date.isBefore(now) ? Duration.ZERO : Duration.between(now, date);
    }

    private boolean isPacked() {
        return address.getPath().matches("(?s).*\\.(?:gz|bz2|xz)");
    }

    private static String header(HttpResponse response, String name) {
        Header header = response.getFirstHeader(name);
        return header == null ? "" : printable(header.getValue()).strip();
    }

    private static String reason(IOException fault) {
        if (fault instanceof UnknownHostException) {
            return "cannot find the host " + fault.getMessage();
        }
        if (fault instanceof SocketTimeoutException) {
            return "timed out";
        }
        if (fault instanceof ClientProtocolException) {
            return "the answer is not HTTP";
        }
        return fault instanceof EOFException
                        || fault instanceof ConnectionClosedException
                        || fault instanceof TruncatedChunkException
                ? "cut off before its end"
                : printable(Objects.requireNonNullElse(fault.getMessage(), fault.toString()));
    }

    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "");
    }
}
