package org.fabriclore.index.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import javax.net.ssl.SSLContext;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.TlsConfig;
import org.apache.hc.client5.http.impl.nio.PoolingAsyncClientConnectionManagerBuilder;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.ssl.DefaultHostnameVerifier;
import org.apache.hc.client5.http.ssl.HostnameVerificationPolicy;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.message.BasicHeader;
import org.apache.hc.core5.http2.HttpVersionPolicy;
import org.apache.hc.core5.ssl.SSLContexts;
import org.apache.hc.core5.util.Timeout;
import org.opensearch.client.transport.OpenSearchTransport;
import org.opensearch.client.transport.httpclient5.ApacheHttpClient5TransportBuilder;

/** Sets up the client's transport, which takes the nodes in turn and passes over those that fail. */
final class Transports {

    private static final Timeout CONNECTING = Timeout.ofSeconds(3);
    private static final Timeout SHAKING_HANDS = Timeout.ofSeconds(10);

    /** As many as a server has threads. */
    private static final int CONNECTIONS_A_NODE = 64;

    private Transports() {}

    static OpenSearchTransport to(ClusterSettings settings) throws IOException {
        PoolingAsyncClientConnectionManagerBuilder connections = PoolingAsyncClientConnectionManagerBuilder.create()
                .setMaxConnPerRoute(CONNECTIONS_A_NODE)
                .setMaxConnTotal(CONNECTIONS_A_NODE * settings.nodes().size())
                .setDefaultConnectionConfig(
                        ConnectionConfig.custom().setConnectTimeout(CONNECTING).build())
                .setDefaultTlsConfig(TlsConfig.custom()
                        .setHandshakeTimeout(SHAKING_HANDS)
                        // HttpClient keeps a time limit for each request only over HTTP/1.
                        .setVersionPolicy(HttpVersionPolicy.FORCE_HTTP_1)
                        .build());
        // Left to its defaults, the asynchronous client does not check whose certificate it is shown.
        connections.setTlsStrategy(new DefaultClientTlsStrategy(
                settings.authorities() == null ? SSLContexts.createDefault() : trusting(settings.authorities()),
                HostnameVerificationPolicy.CLIENT,
                new DefaultHostnameVerifier()));
        ApacheHttpClient5TransportBuilder transport = ApacheHttpClient5TransportBuilder.builder(
                        settings.nodes().stream().map(HttpHost::create).toArray(HttpHost[]::new))
                // A redirect would take the password to wherever it points.
                .setHttpClientConfigCallback(client ->
                        client.setConnectionManager(connections.build()).disableRedirectHandling());
        String path = settings.nodes().get(0).getPath();
        if (!path.isEmpty()) {
            transport.setPathPrefix(path);
        }
        ClusterSettings.Login login = settings.login();
        if (login != null) {
            String pair = Base64.getEncoder().encodeToString((login.user() + ":" + login.password()).getBytes(UTF_8));
            transport.setDefaultHeaders(new Header[] {new BasicHeader("Authorization", "Basic " + pair, true)});
        }
        return transport.build();
    }

    private static SSLContext trusting(Path authorities) throws IOException {
        try (InputStream pem = Files.newInputStream(authorities)) {
            KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            for (Certificate each : CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
                trusted.setCertificateEntry("authority-" + trusted.size(), each);
            }
            if (trusted.size() == 0) {
                throw new CertificateException("The file is empty");
            }
            return SSLContexts.custom().loadTrustMaterial(trusted, null).build();
        } catch (GeneralSecurityException e) {
            throw new IOException(
                    ClusterSettings.CA + " must name a PEM file of certificates, and " + authorities + " is not one.",
                    e);
        }
    }
}
