package org.fabriclore.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Unavailable;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutagePageTest {

    @Test
    void aBackendThatIsDownGivesAPageThatSaysSo(@TempDir Path folder) throws IOException {
        Backend real = new LuceneBackend();
        Backend down = (Backend) Proxy.newProxyInstance(
                Backend.class.getClassLoader(), new Class<?>[] {Backend.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("searcher")) {
                        throw new Unavailable("The cluster is down.", null);
                    }
                    return method.invoke(real, arguments);
                });
        TestHome home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        try (TestServer server = new TestServer(home, null, null, down)) {
            HttpResponse<String> response = new Visitor(server.client).request("/?q=racks");
            assertThat(response.statusCode()).isEqualTo(503);
            assertThat(Jsoup.parse(response.body()).text()).contains("The cluster is down.", "Try again");
        }
    }
}
