package org.fabriclore.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.fabriclore.mail.Digests;
import org.fabriclore.web.http.Refusal;

/** The files of {@code web/static}, served below a version that is a hash of them all. */
final class Assets {

    private static final List<String> NAMES = List.of(
            "base.css",
            "search.css",
            "thread.css",
            "knowledge.css",
            "cluster.css",
            "icon.svg",
            "box.js",
            "copy.js",
            "facets.js",
            "keys.js",
            "thread.js");

    private final Map<String, String> files = new TreeMap<>();
    private final String version;

    Assets() throws IOException {
        for (String name : NAMES) {
            try (InputStream in = Assets.class.getResourceAsStream("/web/static/" + name)) {
                files.put(name, new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8));
            }
        }
        version = Digests.hex(files.toString(), 10);
    }

    String version() {
        return version;
    }

    void serve(Context ctx) {
        String name = ctx.pathParam("name");
        String file = files.get(name);
        if (file == null) {
            throw Refusal.unknown("file");
        }
        String type =
                name.endsWith(".css") ? ContentType.CSS : name.endsWith(".js") ? "text/javascript" : "image/svg+xml";
        // A page from before an upgrade gets today's file, which must not be kept under the old version.
        boolean current = ctx.pathParam("version").equals(version);
        ctx.header("Cache-Control", current ? "public, max-age=31536000, immutable" : "no-cache")
                .contentType(type + "; charset=utf-8")
                .result(file.getBytes(UTF_8));
    }
}
