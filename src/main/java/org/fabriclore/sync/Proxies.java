package org.fabriclore.sync;

import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The proxy variables that curl and wget read, and HttpClient does not. */
final class Proxies {

    /** @param login {@code USER:PASSWORD}; null where the proxy's address has no user in it */
    record Route(
            Proxy.Type type,
            String host,
            int port,
            @Nullable String login) {}

    private Proxies() {}

    static Route to(URI target, Map<String, String> environment) throws SiteFailure {
        Optional<String> setting =
                variable(target.getScheme() + "_proxy", environment).or(() -> variable("all_proxy", environment));
        if (setting.isEmpty()
                || isExempt(target, variable("no_proxy", environment).orElse(""))) {
            return new Route(Proxy.Type.DIRECT, "", 0, null);
        }
        URI proxy = parse(setting.get());
        boolean socks = proxy.getScheme().startsWith("socks");
        int port = proxy.getPort() >= 0 ? proxy.getPort() : socks ? 1080 : 80;
        return new Route(socks ? Proxy.Type.SOCKS : Proxy.Type.HTTP, proxy.getHost(), port, proxy.getUserInfo());
    }

    /** The message leaves out the value, which may hold a password. */
    private static URI parse(String setting) throws SiteFailure {
        String advice = "the proxy variable is not of the form http://[USER:PASSWORD@]HOST:PORT or socks5://HOST:PORT";
        try {
            URI proxy = new URI(setting.contains("://") ? setting : "http://" + setting);
            if (proxy.getHost() == null
                    || proxy.getPort() > 0xffff
                    || !String.valueOf(proxy.getScheme()).matches("http|socks5h?")) {
                throw new SiteFailure(advice);
            }
            return proxy;
        } catch (URISyntaxException malformed) {
            throw new SiteFailure(advice);
        }
    }

    private static Optional<String> variable(String name, Map<String, String> environment) {
        return Stream.of(name.toLowerCase(Locale.ROOT), name.toUpperCase(Locale.ROOT))
                .map(spelling -> environment.getOrDefault(spelling, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    private static boolean isExempt(URI target, String exemptions) {
        String host = "." + target.getHost().toLowerCase(Locale.ROOT);
        return Arrays.stream(exemptions.toLowerCase(Locale.ROOT).split("[,\\s]+"))
                .map(entry -> "." + entry.replaceFirst("^\\*?\\.", ""))
                .anyMatch(domain -> domain.equals(".*")
                        || host.endsWith(domain)
                        || (host + ":" + target.getPort()).endsWith(domain));
    }
}
