package org.fabriclore.sync;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.auth.AuthCache;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.auth.BasicAuthCache;
import org.apache.hc.client5.http.impl.auth.CredentialsProviderBuilder;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClientBuilder;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;

/** HttpClient 5, with one client for each route. It retries, redirects and unpacks nothing: those are our policies. */
final class HttpClients implements Closeable {

    private static final int LONGEST_HEADER = 1 << 16;
    private static final int MOST_HEADERS = 200;

    private final Timeout timeout;
    private final Map<Proxies.Route, CloseableHttpClient> clients = new HashMap<>();
    private final AuthCache logins = new BasicAuthCache();

    HttpClients(Duration timeout) {
        this.timeout = Timeout.of(timeout);
    }

    /** Returns once the headers are in. The caller closes the response. */
    ClassicHttpResponse open(ClassicHttpRequest request, Proxies.Route route) throws IOException {
        HttpClientContext context = HttpClientContext.create();
        context.setAuthCache(logins);
        return clients.computeIfAbsent(route, this::build).executeOpen(null, request, context);
    }

    private CloseableHttpClient build(Proxies.Route route) {
        PoolingHttpClientConnectionManagerBuilder connections = PoolingHttpClientConnectionManagerBuilder.create()
                .useSystemProperties()
                .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                        .http1Config(Http1Config.custom()
                                .setMaxLineLength(LONGEST_HEADER)
                                .setMaxHeaderCount(MOST_HEADERS)
                                .build())
                        .build())
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(timeout)
                        .setSocketTimeout(timeout)
                        // A server may close a connection during the pause between two requests.
                        .setValidateAfterInactivity(TimeValue.ZERO_MILLISECONDS)
                        .build());
        SocketConfig.Builder sockets = SocketConfig.custom().setSoTimeout(timeout);
        HttpClientBuilder client = HttpClientBuilder.create()
                .setUserAgent(Manners.USER_AGENT)
                .setDefaultRequestConfig(
                        RequestConfig.custom().setProtocolUpgradeEnabled(false).build())
                .disableAutomaticRetries()
                .disableRedirectHandling()
                .disableContentCompression()
                .disableCookieManagement();
        if (route.type() == Proxy.Type.SOCKS) {
            sockets.setSocksProxyAddress(new InetSocketAddress(route.host(), route.port()));
            connections.setDnsResolver(new NamesLeftToTheProxy());
        } else if (route.type() == Proxy.Type.HTTP) {
            HttpHost proxy = new HttpHost(route.host(), route.port());
            client.setProxy(proxy);
            if (route.login() != null) {
                String[] login = route.login().split(":", 2);
                char[] password = (login.length > 1 ? login[1] : "").toCharArray();
                client.setDefaultCredentialsProvider(CredentialsProviderBuilder.create()
                        .add(proxy, login[0], password)
                        .build());
            }
        }
        return client.setConnectionManager(
                        connections.setDefaultSocketConfig(sockets.build()).build())
                .build();
    }

    @Override
    public void close() {
        clients.values().forEach(client -> client.close(CloseMode.IMMEDIATE));
    }

    /** A cluster behind a SOCKS proxy often has no name service for the outside. */
    private static final class NamesLeftToTheProxy extends SystemDefaultDnsResolver {
        @Override
        public List<InetSocketAddress> resolve(String host, int port) {
            return List.of(InetSocketAddress.createUnresolved(host, port));
        }
    }
}
