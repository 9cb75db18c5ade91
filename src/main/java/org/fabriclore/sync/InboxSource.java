package org.fabriclore.sync;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.lib.Repository;
import org.fabriclore.corpus.Disk;
import org.jspecify.annotations.Nullable;

/**
 * A public-inbox at an address. Each repository is cloned once and then fetched, and only git's routes are used.
 *
 * @param first its only repository, or its epoch 0
 * @param epochs the name of an epoch below the inbox, with {@code N} for its number; null for a single repository
 */
record InboxSource(Mirror mirror, GitRemote first, @Nullable String epochs) implements Source {

    /** As public-inbox serves its epochs, as they lie in its folder, and as mirrors name them. */
    private static final List<String> EPOCH_NAMES = List.of("N", "git/N.git", "N.git");

    /** The largest known inbox has some twenty. A site that has every number is broken. */
    private static final int MOST_EPOCHS = 1000;

    /**
     * Empty where the address has no epoch 0.
     *
     * @param hasPages whether the mails are known to have pages below the address, as with public-inbox's own server
     */
    static Optional<Source> withEpochs(SyncRun run, ArchiveAddress site, boolean hasPages)
            throws IOException, SiteFailure {
        for (String epochs : EPOCH_NAMES) {
            Optional<GitRemote> first = GitRemote.find(run.client(), addressOf(site, epochs, 0));
            if (first.isPresent()) {
                Mirror mirror = hasPages || epochs.equals("N")
                        ? new Mirror(run, site)
                        : new Mirror(run, site, RepositoryFolder.WHOLE);
                return Optional.of(new InboxSource(mirror, first.get(), epochs));
            }
        }
        return Optional.empty();
    }

    static boolean hasClone(Mirror mirror) {
        return Files.exists(cloneOf(mirror, 0));
    }

    @Override
    public void fetch() throws IOException, SiteFailure {
        Optional<GitRemote> next = Optional.of(first);
        for (int epoch = 0; next.isPresent(); epoch++) {
            if (epoch == MOST_EPOCHS) {
                throw new SiteFailure(mirror.site().base() + ": more than " + MOST_EPOCHS + " epochs");
            }
            fetch(next.get(), epoch);
            next = epochs == null
                    ? Optional.empty()
                    : GitRemote.ifAny(mirror.run().client(), addressOf(mirror.site(), epochs, epoch + 1));
        }
    }

    private void fetch(GitRemote remote, int epoch) throws IOException, SiteFailure {
        SyncRun run = mirror.run();
        String address = remote.address().toString();
        Path clone = cloneOf(mirror, epoch);
        run.listener().progress(0, 1, address);
        Inboxes.Taken taken;
        try (Repository repository = GitRepositories.openOrCreate(clone)) {
            remote.fetchHistory(repository);
            taken = new InboxStore(run.corpus(), mirror.origin(), run.listener()).take(repository, address);
        }
        run.listener().progress(1, 1, "");
        run.countStored(taken.stored());
        run.countRemoved(taken.removed());
        if (taken.stored() > 0) {
            run.rememberAddress();
        }
        taken.damage().forEach(damage -> run.fail(damage.place() + ": " + damage.reason()));
        if (!taken.damage().isEmpty()) {
            // It may be our copy that is damaged, so the next sync starts anew.
            Disk.deleteTree(clone);
        }
    }

    @Override
    public boolean gave(String name) {
        return MailBundle.hasName(name);
    }

    private static URI addressOf(ArchiveAddress site, String epochs, int epoch) {
        return site.addressOf(epochs.replace("N", Integer.toString(epoch)));
    }

    private static Path cloneOf(Mirror mirror, int epoch) {
        return mirror.memory().resolve(epoch + ".git");
    }
}
