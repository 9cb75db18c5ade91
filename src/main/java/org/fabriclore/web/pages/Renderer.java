package org.fabriclore.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.fabriclore.search.Library;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.web.http.Site;
import org.fabriclore.web.view.Frame;

/** Fills the templates of {@code web/templates}, which escape whatever they are given. */
record Renderer(Site site, String assetVersion) {

    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    /** Its links are paths, so pages work under whatever name the server is reached by. */
    Library library() {
        return new Library(site.snapshots(), new Permalinks(site.prefix()));
    }

    Frame frame(Context ctx) throws IOException {
        return frame(ctx, library().showsSample());
    }

    Frame frame(Context ctx, boolean sample) {
        return new Frame(site.prefix(), site.library(ctx).links().base(), assetVersion, sample, site.token() != null);
    }

    void render(Context ctx, String template, Frame frame, Map<String, Object> values) {
        Map<String, Object> all = new HashMap<>(values);
        all.put("frame", frame);
        StringOutput html = new StringOutput();
        TEMPLATES.render(template + ".jte", all, html);
        // No shared cache may keep a paste, or mail that is hidden later. The browser's Back still can.
        ctx.header("Cache-Control", "private, no-cache")
                .contentType("text/html; charset=utf-8")
                .result(html.toString().getBytes(UTF_8));
    }
}
