package org.fabriclore.sync;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.KeyManager;
import javax.net.ssl.TrustManager;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.eclipse.jgit.transport.http.HttpConnection;
import org.eclipse.jgit.transport.http.HttpConnectionFactory;
import org.jspecify.annotations.Nullable;

/** Sends JGit's requests through the {@link PoliteClient}, so that the proxy, the retries and the limits hold for git too. */
final class GitRequests implements HttpConnectionFactory, Closeable {

    /** public-inbox starts a new epoch after about a gigabyte, and a server may pack less tightly. */
    private static final long ANSWER_BYTES = 4L << 30;

    /** All others are ours to set, the User-Agent above all. */
    private static final Set<String> HEADERS = Set.of("Accept", "Content-Type", "Content-Encoding", "Git-Protocol");

    private final PoliteClient client;
    private final List<InputStream> answers = new ArrayList<>();
    private @Nullable Exception fault;

    GitRequests(PoliteClient client) {
        this.client = client;
    }

    /** Throws where the answer is a bot check. */
    static boolean isOfGit(Reply.Body body, PoliteClient client) throws IOException, SiteFailure {
        boolean git = body.type().startsWith("application/x-git-upload-pack-");
        if (!git) {
            BotCheck.refuse(body.address(), client.download());
        }
        return git;
    }

    /** JGit wraps and rewords what a request throws. This throws it as it was. */
    void throwOwnFault() throws IOException, SiteFailure {
        if (fault instanceof SiteFailure site) {
            throw site;
        }
        if (fault instanceof IOException disk) {
            throw disk;
        }
    }

    @Override
    public HttpConnection create(URL url) {
        return new Call(url);
    }

    @Override
    public HttpConnection create(URL url, Proxy ignored) {
        return create(url);
    }

    @Override
    public void close() throws IOException {
        for (InputStream answer : answers) {
            answer.close();
        }
    }

    /** To JGit every request gives 200 or throws, so it follows no redirect and offers no login by itself. */
    private final class Call implements HttpConnection {

        private final URL url;
        private final Map<String, String> headers = new HashMap<>();
        private final ByteArrayOutputStream post = new ByteArrayOutputStream();
        private @Nullable InputStream answer;
        private String type = "";

        Call(URL url) {
            this.url = url;
        }

        @Override
        public InputStream getInputStream() throws IOException {
            // JGit tries some requests again. After a refusal, or our own last attempt, none may go out.
            if (fault != null) {
                throw new IOException(fault);
            }
            if (answer == null) {
                try {
                    answer = send();
                    answers.add(answer);
                } catch (SiteFailure | IOException e) {
                    fault = e;
                    throw new IOException(e);
                }
            }
            return answer;
        }

        private InputStream send() throws IOException, SiteFailure {
            URI address = URI.create(url.toString());
            HttpEntity entity = post.size() == 0 ? null : new ByteArrayEntity(post.toByteArray(), null);
            Reply reply = client.git(new HttpCall(address, Validators.NONE, ANSWER_BYTES, headers, entity));
            if (!(reply instanceof Reply.Body body)) {
                throw new SiteFailure(address + ": " + FetchResult.of(reply).reason());
            }
            if (!isOfGit(body, client)) {
                throw new SiteFailure(address + ": the site sent something else, perhaps an error page");
            }
            type = body.type().replaceFirst(";.*", "");
            // The next answer gets a new file, while JGit may still read this one.
            InputStream content = Files.newInputStream(client.download());
            Files.delete(client.download());
            return new BufferedInputStream(content);
        }

        @Override
        public int getResponseCode() throws IOException {
            connect();
            return HTTP_OK;
        }

        @Override
        public void connect() throws IOException {
            getInputStream();
        }

        @Override
        public void setRequestProperty(String name, String value) {
            if (HEADERS.contains(name)) {
                headers.put(name, value);
            }
        }

        @Override
        public OutputStream getOutputStream() {
            return post;
        }

        @Override
        public String getRequestMethod() {
            return post.size() == 0 ? "GET" : "POST";
        }

        @Override
        public URL getURL() {
            return url;
        }

        @Override
        public String getContentType() {
            return type;
        }

        @Override
        public String getResponseMessage() {
            return "OK";
        }

        @Override
        public int getContentLength() {
            return -1;
        }

        @Override
        public @Nullable String getHeaderField(String name) {
            return null;
        }

        @Override
        public List<String> getHeaderFields(String name) {
            return List.of();
        }

        @Override
        public Map<String, List<String>> getHeaderFields() {
            return Map.of();
        }

        @Override
        public boolean usingProxy() {
            return false;
        }

        @Override
        public void setRequestMethod(String method) {}

        @Override
        public void setUseCaches(boolean use) {}

        @Override
        public void setConnectTimeout(int millis) {}

        @Override
        public void setReadTimeout(int millis) {}

        @Override
        public void setInstanceFollowRedirects(boolean follow) {}

        @Override
        public void setDoOutput(boolean output) {}

        @Override
        public void setFixedLengthStreamingMode(int length) {}

        @Override
        public void setChunkedStreamingMode(int length) {}

        @Override
        public void configure(KeyManager[] keys, TrustManager[] trust, SecureRandom random) {}

        @Override
        public void setHostnameVerifier(HostnameVerifier verifier) {}
    }
}
