package org.fabriclore.index.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How to reach a cluster, and how to lay out a new index there.
 *
 * @param nodes their addresses, without user or password
 * @param authorities the certificates to trust instead of Java's own
 * @param replicas null for one replica wherever there is a second node
 */
public record ClusterSettings(
        List<URI> nodes,
        @Nullable Login login,
        @Nullable Path authorities,
        int shards,
        @Nullable Integer replicas) {

    static final String USER = "FABRICLORE_OPENSEARCH_USER";
    static final String PASSWORD = "FABRICLORE_OPENSEARCH_PASSWORD";
    static final String CA = "FABRICLORE_OPENSEARCH_CA";
    static final String SHARDS = "FABRICLORE_OPENSEARCH_SHARDS";
    static final String REPLICAS = "FABRICLORE_OPENSEARCH_REPLICAS";

    private static final int MOST_SHARDS = 1024;

    /** The login runs to the last {@code @}, since people paste passwords without encoding them. */
    private static final Pattern ADDRESS = Pattern.compile("(?<scheme>https?://)(?:(?<user>[^:]*):(?<password>.*)@)?"
            + "(?<rest>(?:[\\w.-]+|\\[[\\da-fA-F:]+])(?::\\d{1,5})?(?:/[\\w.~-]+)*)/*");

    record Login(String user, String password) {
        @Override
        public String toString() {
            return user;
        }
    }

    /**
     * Reads addresses with commas between them, and the variables that go with them.
     *
     * @throws IllegalArgumentException with a message for the user, which never repeats an address
     */
    public static ClusterSettings of(String addresses, Function<String, Optional<String>> variables) {
        List<URI> nodes = new ArrayList<>();
        Login written = null;
        for (String address : addresses.strip().split("\\s*,\\s*(?=https?://)", -1)) {
            Matcher parts = ADDRESS.matcher(address);
            if (!parts.matches()) {
                throw malformed();
            }
            nodes.add(node(parts.group("scheme") + parts.group("rest")));
            if (parts.group("user") != null) {
                written = new Login(decoded(parts.group("user")), decoded(parts.group("password")));
            }
        }
        if (nodes.stream().map(URI::getPath).distinct().count() > 1) {
            throw new IllegalArgumentException("The addresses of the OpenSearch nodes must all have the same path.");
        }
        return new ClusterSettings(
                List.copyOf(nodes),
                login(variables).orElse(written),
                variables.apply(CA).map(Path::of).orElse(null),
                number(variables, SHARDS, 1).orElse(1),
                number(variables, REPLICAS, 0).orElse(null));
    }

    /** Names the cluster in a message. */
    String description() {
        return "OpenSearch at " + nodes.stream().map(URI::toString).collect(Collectors.joining(", "));
    }

    private static URI node(String address) {
        try {
            URI node = new URI(address).parseServerAuthority();
            if (node.getPort() > 65_535) {
                throw malformed();
            }
            return node;
        } catch (URISyntaxException e) {
            throw malformed();
        }
    }

    private static IllegalArgumentException malformed() {
        return new IllegalArgumentException("The OpenSearch address must look like https://search.example.org:9200, "
                + "with commas between those of several nodes.");
    }

    /** A plus, and a percent sign that starts no escape, stand for themselves. */
    private static String decoded(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    private static Optional<Login> login(Function<String, Optional<String>> variables) {
        Optional<String> user = variables.apply(USER);
        Optional<String> password = variables.apply(PASSWORD);
        if (user.isPresent() != password.isPresent()) {
            throw new IllegalArgumentException("Set both " + USER + " and " + PASSWORD + ", or neither.");
        }
        return user.map(name -> new Login(name, password.orElseThrow()));
    }

    private static Optional<Integer> number(Function<String, Optional<String>> variables, String name, int least) {
        return variables.apply(name).map(String::strip).map(text -> {
            int number = text.matches("\\d{1,4}") ? Integer.parseInt(text) : -1;
            if (number < least || number > MOST_SHARDS) {
                throw new IllegalArgumentException(
                        name + " must be a number from " + least + " to " + MOST_SHARDS + ".");
            }
            return number;
        });
    }
}
