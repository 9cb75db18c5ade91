package org.fabriclore.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.search.query.Request;
import org.fabriclore.testing.Client;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest {
    private static final Letter ODD_ID = Letter.ask("a/b+c%2F=$?#", "An odd id", "Does the link hold?");

    private static TestHome home;
    private static TestServer server;
    private static Client client;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.ingest("odd.mbox", List.of(ODD_ID));
        server = new TestServer(home, "secret");
        client = server.client;
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void searchAnswersAsTheCommandLineDoes() {
        JsonNode overHttp = client.json("/api/v1/search?q=racks&ofed=OFED+1.4&limit=10");
        assertThat(overHttp.get("total").asInt()).isEqualTo(1);
        assertThat(overHttp).isEqualTo(home.search("racks", "--ofed", "OFED 1.4", "--public-url", client.base()));
    }

    @Test
    void anyMessageIdSurvivesItsPermalink() {
        String url = client.json("/api/v1/search?q=odd").at("/results/0/url").asText();
        String path = url.substring(client.base().length());
        assertThat(client.get(path).body()).contains("Does the link hold?");
        assertThat(client.json(path.replace("/m/", "/api/v1/mails/"))
                        .at("/mails/0/message_id")
                        .asText())
                .isEqualTo(ODD_ID.id());
    }

    @Test
    void addressesStayObscured() {
        assertThat(client.get("/api/v1/mails/" + Story.QUESTION.id()).body()
                        + client.get("/api/v1/search?q=write").body())
                .contains("Write to ada.asker@")
                .doesNotContain("cluster.example.org");
    }

    @ParameterizedTest
    @CsvSource({
        "/search?limit=101,400,limit",
        "/search?limit=many,400,limit",
        "/search?offset=9999&limit=20,400,offset",
        "/search?sort=best,400,sort",
        "/search?status=closed,400,status",
        "/search?year=soon,400,year",
        "/cite?id=fix@example.org&lines=x,400,lines",
        "/cite,400,id",
        "/threads/000000000000,404,thread",
        "/mails/nobody@example.org,404,mail",
        "/errors/none,404,error",
        "/nothing,404,address"
    })
    void aWrongRequestGetsAProblemThatNamesTheCause(String path, int status, String cause) {
        HttpResponse<String> response = client.get(Api.ROOT + path);
        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type")).contains("application/problem+json");
        assertThat(Run.parse(response.body()).get("detail").asText()).contains(cause);
    }

    @Test
    void aQueryPastTheLimitIsRefused() {
        HttpResponse<String> response = client.get("/api/v1/search?q=" + "a".repeat(Request.LONGEST_QUERY + 1));
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).contains("4000 characters");
    }

    @Test
    void aPastePastTheLimitIsRefusedBeforeItIsRead() throws IOException {
        URI base = URI.create(client.base());
        try (Socket socket = new Socket(base.getHost(), base.getPort())) {
            String head = "POST /api/v1/match HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: "
                    + (Request.LARGEST_PASTE_BYTES + 1) + "\r\n\r\nfirst line";
            socket.getOutputStream().write(head.getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 413")
                    .contains("16 MB");
        }
    }

    @Test
    void neitherLogNorMetricsHoldWhatUsersSend() {
        client.get("/api/v1/search?q=secrethost");
        client.send("POST", "/api/v1/match", "secrethost: Segmentation fault");
        client.get("/secrethost");
        String metrics = client.get("/metrics").body();

        assertThat(metrics)
                .contains("fabriclore_mails 5", "route=\"GET /api/v1/search\"")
                .doesNotContain("secrethost");
        assertThat(String.join("\n", server.log))
                .contains("POST /api/v1/match 200")
                .doesNotContain("secrethost");
    }

    @Test
    void acceptingTakesTheOwnersToken() {
        String path = "/api/v1/mails/" + Story.OTHER.id() + "/accepted";
        assertThat(client.send("PUT", path, "").statusCode()).isEqualTo(401);
        assertThat(client.send("PUT", path, "", "Authorization", "Bearer guess").statusCode())
                .isEqualTo(401);
        assertThat(home.found("INIT", "is:solved")).isEmpty();

        client.send("PUT", path, "", "Authorization", "Bearer secret");
        assertThat(home.found("INIT", "is:solved")).containsExactly("other");
        client.send("DELETE", path, "", "Authorization", "Bearer secret");
        assertThat(home.found("INIT", "is:solved")).isEmpty();
    }

    @Test
    void withoutATokenTheServerIsReadOnly() throws IOException {
        try (TestServer open = new TestServer(home, null)) {
            assertThat(open.client
                            .send("PUT", "/api/v1/mails/" + Story.OTHER.id() + "/accepted", "")
                            .statusCode())
                    .isEqualTo(403);
        }
    }
}
