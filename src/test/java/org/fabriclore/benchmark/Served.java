package org.fabriclore.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;

/** A running server. A request that fails ends the benchmark. */
record Served(Process process, String base, double secondsToReady) implements AutoCloseable {
    static String searchPath(String words) {
        return "/api/v1/search?q=" + URLEncoder.encode(words, UTF_8);
    }

    byte[] search(String words) throws IOException {
        return get(searchPath(words));
    }

    byte[] match(String paste) throws IOException {
        HttpURLConnection connection = open("/api/v1/match");
        connection.setDoOutput(true);
        connection.setRequestProperty("Content-Type", "text/plain");
        connection.getOutputStream().write(paste.getBytes(UTF_8));
        return read(connection);
    }

    byte[] get(String path) throws IOException {
        return read(open(path));
    }

    JsonNode json(String path) throws IOException {
        return new ObjectMapper().readTree(get(path));
    }

    long residentMegabytes() throws IOException {
        String status = Files.readString(Path.of("/proc", Long.toString(process.pid()), "status"));
        return Long.parseLong(status.replaceFirst("(?s).*VmRSS:\\s*(\\d+).*", "$1")) * 1024 / 1_000_000;
    }

    private HttpURLConnection open(String path) throws IOException {
        return (HttpURLConnection) URI.create(base + path).toURL().openConnection(Proxy.NO_PROXY);
    }

    private static byte[] read(HttpURLConnection connection) throws IOException {
        try (InputStream in = connection.getInputStream()) {
            return in.readAllBytes();
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
