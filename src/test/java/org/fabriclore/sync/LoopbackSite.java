package org.fabriclore.sync;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.fabriclore.archive.Fixtures;
import org.fabriclore.archive.Found;

/** A web server whose files and faults a test sets. Names are below {@code /ib/} unless they start with a slash. */
public final class LoopbackSite implements AutoCloseable {

    static {
        // Otherwise each answer waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    record Hit(String target, Headers headers, int status) {}

    private final HttpServer server;
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final Map<String, Queue<HttpHandler>> faults = new ConcurrentHashMap<>();
    private final Map<String, HttpHandler> programs = new ConcurrentHashMap<>();
    private final List<HttpExchange> exchanges = new CopyOnWriteArrayList<>();

    public LoopbackSite() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    public String root() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public String url() {
        return root() + "/ib/";
    }

    public void put(String name, Object content) {
        files.put(pathOf(name), Found.bytes(content));
    }

    void remove(String name) {
        files.remove(pathOf(name));
    }

    /** Adds or rewrites a pipermail volume, and its row in the front page. */
    public void putVolume(String volume, int... mails) {
        put(volume + ".txt.gz", Fixtures.gzip(Fixtures.volume(mails)));
        put(volume + "/thread.html", Fixtures.threadIndex(mails));
        StringBuilder rows = new StringBuilder("<html><table>");
        files.keySet().stream()
                .filter(path -> path.endsWith(".txt.gz"))
                .sorted()
                .forEach(path -> rows.append("<tr><td><a href=\"%s\">[ Gzip'd Text %d bytes ]</a></td></tr>"
                        .formatted(path.substring("/ib/".length()), files.get(path).length)));
        put("", rows + "</table></html>");
    }

    /** The next requests for a file get these answers. */
    public void script(String name, HttpHandler... answers) {
        faults.put(pathOf(name), new ConcurrentLinkedQueue<>(List.of(answers)));
    }

    /** Every request for a name gets this answer, once its script has run out. */
    void always(String name, HttpHandler answer) {
        programs.put(pathOf(name), answer);
    }

    /** Headers come as names and values in turn. */
    public static HttpHandler status(int status, String... headers) {
        return exchange -> {
            for (int i = 0; i < headers.length; i += 2) {
                exchange.getResponseHeaders().add(headers[i], headers[i + 1]);
            }
            exchange.sendResponseHeaders(status, -1);
        };
    }

    public static HttpHandler body(Object content) {
        return announcing(Found.bytes(content).length, content);
    }

    static HttpHandler announcing(int length, Object content) {
        return exchange -> {
            exchange.sendResponseHeaders(200, length);
            exchange.getResponseBody().write(Found.bytes(content));
            exchange.getResponseBody().flush();
        };
    }

    /** The requests since the last call. */
    List<Hit> takeHits() {
        List<Hit> hits = exchanges.stream()
                .map(each -> new Hit(each.getRequestURI().toString(), each.getRequestHeaders(), each.getResponseCode()))
                .toList();
        exchanges.clear();
        return hits;
    }

    /** As {@link #takeHits}, by name and without robots.txt. */
    public List<String> takeNames() {
        return takeHits().stream()
                .map(hit -> hit.target().replaceFirst("^/ib/", ""))
                .filter(name -> !name.equals("/robots.txt"))
                .toList();
    }

    private void answer(HttpExchange exchange) throws IOException {
        exchanges.add(exchange);
        String path = exchange.getRequestURI().getPath();
        HttpHandler fault =
                faults.getOrDefault(path, new ConcurrentLinkedQueue<>()).poll();
        byte[] file = files.get(path);
        String version = "\"" + Arrays.hashCode(file) + "\"";
        if (fault != null) {
            fault.handle(exchange);
        } else if (programs.containsKey(path)) {
            programs.get(path).handle(exchange);
        } else if (file == null) {
            status(404).handle(exchange);
        } else if (version.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
            status(304).handle(exchange);
        } else {
            exchange.getResponseHeaders().add("ETag", version);
            body(file).handle(exchange);
        }
        // Throws where the body is shorter than announced, and the server then drops the connection.
        exchange.getResponseBody().close();
    }

    private static String pathOf(String name) {
        return name.startsWith("/") ? name : "/ib/" + name;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
