package org.fabriclore.sync;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.fabriclore.corpus.Corpus;
import org.jspecify.annotations.Nullable;

/**
 * Mirrors web archives into a corpus. The caller holds {@link org.fabriclore.corpus.WriterLock#forArchives}.
 *
 * @param recheck whether to ask again for periods that are over, and for pages that were missing
 */
public record Sync(Corpus corpus, Manners manners, boolean recheck, SyncListener listener) {

    /** The address as it is kept. Throws IllegalArgumentException, with a message for the user, for a malformed one. */
    public static String normalize(String address) {
        return normalize(address, null, null);
    }

    /**
     * As {@link #normalize(String)}, for a git repository. The result holds all three parts.
     *
     * @param path the folder of the repository that has the archive
     * @param baseUrl where that folder's pages are on the web
     */
    public static String normalize(String address, @Nullable String path, @Nullable String baseUrl) {
        ArchiveAddress site = ArchiveAddress.at(address);
        Optional<RepositoryFolder> folder = path == null && baseUrl == null
                ? RepositoryFolder.in(address)
                : Optional.of(new RepositoryFolder(Objects.requireNonNullElse(path, ""), baseUrl));
        return folder.map(given -> site.withoutSlash() + "#" + given.asFragment())
                .orElse(site.base() + PageLinks.withoutFolderPage(site.front()));
    }

    /**
     * Fetches what is new at an address. One that the catalogue lacks is remembered once it has given mail. What goes
     * wrong with the site is in the report; an IOException is a fault of the own disk.
     */
    public SyncReport mirror(String list, String address) throws IOException {
        String kept = normalize(address);
        try (SyncRun run = new SyncRun(this, list, kept)) {
            Source source = null;
            try {
                source = new Sources(run).at(address);
                source.fetch();
            } catch (SiteFailure e) {
                run.fail(String.valueOf(e.getMessage()));
            }
            if (source != null && source.mirror().holdsMail(source::gave)) {
                run.rememberAddress();
            } else if (!run.hasFailed()) {
                run.fail(kept + ": no mail was found there");
            }
            return run.report(source != null);
        }
    }
}
