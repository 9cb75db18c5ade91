package org.fabriclore.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import org.fabriclore.testing.Client;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A browser without scripts: it follows redirects and links, and sends forms as their markup says. */
record Visitor(Client client) {

    HttpResponse<String> request(String path) {
        return client.send("GET", path.replaceFirst("#.*", ""), "", "Accept", "text/html");
    }

    Document open(String path) {
        return pageOf(request(path));
    }

    HttpResponse<String> post(String action, String text) {
        return client.send(
                "POST",
                action.replaceFirst("#.*", ""),
                "q=" + text.replace("\n", "\r\n") + "\r\n",
                "Accept",
                "text/html");
    }

    Document enter(Document page, String text) {
        return pageOf(post(page.expectFirst("form.box").attr("action"), text));
    }

    Document click(Document page, String selector) {
        Element control = page.expectFirst(selector);
        return control.hasAttr("href")
                ? open(control.attr("href"))
                : pageOf(post(
                        control.attr("formaction"),
                        page.expectFirst("#again [name=q]").val()));
    }

    static String location(HttpResponse<String> response) {
        return response.headers().firstValue("Location").orElse("");
    }

    private Document pageOf(HttpResponse<String> response) {
        if (response.statusCode() / 100 == 3) {
            return open(location(response));
        }
        assertThat(response.statusCode()).as(response.uri().toString()).isEqualTo(200);
        assertThat(response.headers().firstValue("Content-Type").orElseThrow())
                .isEqualToIgnoringWhitespace("text/html; charset=utf-8");
        return Jsoup.parse(response.body(), response.uri().toString());
    }
}
