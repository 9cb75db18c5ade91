package org.fabriclore.index.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hc.core5.ssl.SSLContexts;
import org.fabriclore.index.Unavailable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Addresses, logins and TLS. */
class ConnectionTest {

    private static final String STORE_PASSWORD = "throwaway";

    @TempDir
    Path folder;

    @Test
    void aNodeThatIsDownIsPassedOver() throws IOException {
        try (FakeNode up = new FakeNode().reply(200, "{}");
                FakeNode failing = new FakeNode().reply(503, "Unavailable");
                Cluster cluster = FakeNode.connect(stoppedNode() + "," + failing.url() + ", " + up.url(), Map.of())) {
            for (int i = 0; i < 3; i++) {
                assertThat(cluster.get("/").status()).isEqualTo(200);
            }
        }
    }

    @Test
    void aFailureNamesTheClusterAndNotItsPassword() throws IOException {
        String url = stoppedNode();

        assertThatThrownBy(() -> greet(url.replace("//", "//kb:s3cret@"), Map.of()))
                .isInstanceOf(Unavailable.class)
                .hasMessageStartingWith("OpenSearch at " + url + " cannot be reached (")
                .hasMessageNotContaining("s3cret")
                .hasNoCause();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kb:plain        | kb:plain
            kb:a%40b%3A+c   | kb:a@b:+c
            kb:a@b/c,d#100% | kb:a@b/c,d#100%
            """)
    void aLoginInTheAddressIsSentAsAHeader(String written, String meant) throws IOException {
        try (FakeNode node = new FakeNode().reply(200, "{}")) {
            greet(node.url().replace("//", "//" + written + "@") + "/search/", Map.of());

            assertThat(node.requests).containsExactly(new FakeNode.Request("/search/", basic(meant), ""));
        }
    }

    @Test
    void aRefusedLoginNamesItsVariables() throws IOException {
        try (FakeNode node = new FakeNode().reply(401, "{'error':{'type':'auth','reason':'kb:pässword is wrong'}}")) {
            Map<String, String> login = Map.of(ClusterSettings.USER, "kb", ClusterSettings.PASSWORD, "pässword");

            assertThatThrownBy(() -> greet(node.url(), login))
                    .hasMessageContaining(ClusterSettings.PASSWORD)
                    .hasMessageNotContaining("pässword");
            assertThat(node.requests)
                    .extracting(FakeNode.Request::authorization)
                    .containsExactly(basic("kb:pässword"));
        }
    }

    @Test
    void aRedirectIsNotFollowed() throws IOException {
        try (FakeNode node = new FakeNode().reply(307, "Moved")) {
            assertThatThrownBy(() -> greet(node.url(), Map.of())).hasMessageContaining("status 307");
            assertThat(node.requests).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kb:s3cret@search.example.org:9200",
                "ftp://kb:s3cret@search.example.org",
                "https://kb:s3cret",
                "https://s3cret@search.example.org",
                "https://kb:s3cret@search.example.org:99999",
                "https://search.example.org/?password=s3cret"
            })
    void aMalformedAddressIsNotRepeated(String address) {
        assertThatThrownBy(() -> ClusterSettings.of(address, name -> Optional.empty()))
                .hasMessageContaining("must look like")
                .hasMessageNotContaining("s3cret");
    }

    @Test
    void settingsDoNotPrintThePassword() {
        assertThat(ClusterSettings.of("https://kb:s3cret@search.example.org", name -> Optional.empty()))
                .asString()
                .contains("search.example.org")
                .doesNotContain("s3cret");
    }

    @ParameterizedTest
    @CsvSource({"SHARDS,0", "SHARDS,two", "REPLICAS,-1", "USER,kb", "PASSWORD,s3cret"})
    void aWrongSettingIsNamed(String suffix, String value) {
        String variable = "FABRICLORE_OPENSEARCH_" + suffix;

        assertThatThrownBy(() -> ClusterSettings.of(
                        "https://search.example.org", name -> Optional.of(value).filter(any -> name.equals(variable))))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(variable);
    }

    @Test
    void onlyTheGivenAuthorityIsTrusted() throws Exception {
        try (FakeNode node = secureNode("ip:127.0.0.1")) {
            assertThatThrownBy(() -> greet(node.url(), Map.of()))
                    .isInstanceOf(Unavailable.class)
                    .hasMessageContaining(ClusterSettings.CA);
            assertThat(node.requests).isEmpty();

            greet(node.url(), authority());
            assertThat(node.requests).hasSize(1);
        }
    }

    @Test
    void aTrustedCertificateForAnotherHostIsRefused() throws Exception {
        try (FakeNode node = secureNode("dns:search.example.org")) {
            assertThatThrownBy(() -> greet(node.url(), authority())).hasMessageContaining("TLS");
            assertThat(node.requests).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "not a certificate"})
    void anAuthorityFileMustHoldACertificate(String content) throws IOException {
        Files.writeString(folder.resolve("ca.pem"), content);

        assertThatThrownBy(() -> greet(stoppedNode(), authority())).hasMessageContaining("PEM file");
    }

    private static void greet(String address, Map<String, String> variables) throws IOException {
        try (Cluster cluster = FakeNode.connect(address, variables)) {
            cluster.accepted(cluster.get("/"));
        }
    }

    private static String stoppedNode() throws IOException {
        try (FakeNode node = new FakeNode()) {
            return node.url();
        }
    }

    private static String basic(String pair) {
        return "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8));
    }

    private Map<String, String> authority() {
        return Map.of(ClusterSettings.CA, folder.resolve("ca.pem").toString());
    }

    /** Its certificate is self-signed, and is left in {@code ca.pem}. */
    private FakeNode secureNode(String name) throws Exception {
        Path store = folder.resolve("node.p12");
        List<String> keytool = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/keytool"));
        keytool.addAll(List.of("-genkeypair", "-alias", "node", "-keyalg", "EC", "-dname", "CN=node"));
        keytool.addAll(List.of("-ext", "san=" + name, "-keystore", store.toString(), "-storepass", STORE_PASSWORD));
        assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(store.toFile(), STORE_PASSWORD.toCharArray());
        String encoded = Base64.getMimeEncoder()
                .encodeToString(keys.getCertificate("node").getEncoded());
        Files.writeString(
                folder.resolve("ca.pem"), "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");
        return new FakeNode(SSLContexts.custom()
                        .loadKeyMaterial(keys, STORE_PASSWORD.toCharArray())
                        .build())
                .reply(200, "{}");
    }
}
