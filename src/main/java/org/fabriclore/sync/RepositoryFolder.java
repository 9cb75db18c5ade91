package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.corpus.Origin;
import org.jspecify.annotations.Nullable;

/**
 * The part of a git repository that holds an archive. It is written as the fragment of the repository's address,
 * {@code #path=FOLDER&base-url=URL}, so that one string names any source.
 *
 * @param path without a slash at either end; empty for the whole repository
 * @param baseUrl where the folder's pages are on the web
 */
record RepositoryFolder(String path, @Nullable String baseUrl) {

    static final RepositoryFolder WHOLE = new RepositoryFolder("", null);

    private static final Pattern FRAGMENT = Pattern.compile("#path=([^&]*)(?:&base-url=(.+))?$");

    RepositoryFolder {
        List<String> parts = Arrays.stream(path.split("/", -1))
                .filter(part -> !part.matches("\\.?"))
                .toList();
        if (parts.contains("..")) {
            throw new IllegalArgumentException("'" + path + "' is no folder of a repository.");
        }
        path = String.join("/", parts);
        baseUrl = new Origin("any", true, baseUrl).baseUrl();
    }

    static Optional<RepositoryFolder> in(String address) {
        Matcher fragment = FRAGMENT.matcher(address.strip());
        return fragment.find()
                ? Optional.of(new RepositoryFolder(URLDecoder.decode(fragment.group(1), UTF_8), fragment.group(2)))
                : Optional.empty();
    }

    String asFragment() {
        return "path=" + URLEncoder.encode(path, UTF_8).replace("%2F", "/")
                + (baseUrl == null ? "" : "&base-url=" + baseUrl);
    }
}
