package org.fabriclore.sync;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.fabriclore.sync.FetchResult.Status;

/** Tells which kind of source an address is: by its shape, else by its front page, else by git's routes. */
record Sources(SyncRun run) {

    /** Tried where a folder has no page of its own. Stock MHonArc writes none. */
    private static final List<String> FRONT_PAGES = List.of("index.html", "maillist.html");

    private static final int MOST_MOVES = 5;

    Source at(String address) throws IOException, SiteFailure {
        ArchiveAddress site = ArchiveAddress.at(address);
        Optional<RepositoryFolder> folder = RepositoryFolder.in(address);
        if (folder.isPresent() || site.withoutSlash().toString().endsWith(".git")) {
            return repository(
                    site, GitRemote.require(run.client(), site.withoutSlash()), folder.orElse(RepositoryFolder.WHOLE));
        }
        return site.isFile() ? new MboxSource(new Mirror(run, site)) : byFrontPage(site, 0);
    }

    private Source byFrontPage(ArchiveAddress site, int moves) throws IOException, SiteFailure {
        Mirror mirror = new Mirror(run, site);
        FetchResult front = mirror.fetchIndex(site.front());
        if (front.isHere()) {
            return withFront(mirror, site.front());
        }
        Optional<URI> target = front.target();
        if (target.isPresent()) {
            if (moves == MOST_MOVES
                    || !HyperKittySource.mayBeAt(target.get())
                    || PoliteClient.isDowngrade(site.base(), target.get())) {
                throw new SiteFailure(site.addressOf(site.front()) + ": " + front.reason());
            }
            run.listener().notice(site.base() + " " + front.reason() + ".");
            return byFrontPage(ArchiveAddress.at(target.get().toString()), moves + 1);
        }
        Optional<Source> other = site.front().isEmpty() ? withoutFront(mirror, front) : Optional.empty();
        return other.orElseThrow(() -> new SiteFailure(site.addressOf(site.front()) + ": " + front.reason()));
    }

    private Source withFront(Mirror mirror, String name) throws IOException, SiteFailure {
        PageLinks front = mirror.linksOf(name).orElseThrow();
        ArchiveAddress site = mirror.site();
        return switch (front.archiver()) {
            case HYPERKITTY -> new HyperKittySource(mirror, front);
            case PUBLIC_INBOX -> {
                Optional<Source> epochs = InboxSource.withEpochs(run, site, true);
                yield epochs.isPresent()
                        ? epochs.get()
                        : new InboxSource(mirror, GitRemote.require(run.client(), site.withoutSlash()), null);
            }
            case OTHER -> {
                if (!front.volumeTexts().isEmpty()) {
                    yield new PipermailSource(mirror, front);
                }
                yield MailArchiveSource.isAt(site, front)
                        ? new MailArchiveSource(mirror, front)
                        : new LinkedPagesSource(mirror, name, front);
            }
        };
    }

    /** A git fetch is no crawl, so git's routes are tried even where robots.txt forbids the pages. */
    private Optional<Source> withoutFront(Mirror mirror, FetchResult front) throws IOException, SiteFailure {
        ArchiveAddress site = mirror.site();
        if (front.status() == Status.FAILED) {
            return Optional.empty();
        }
        if (front.status() == Status.MISSING || front.status() == Status.REFUSED) {
            for (String page : FRONT_PAGES) {
                if (mirror.fetchIndex(page).isHere()) {
                    return Optional.of(withFront(mirror, page));
                }
            }
        }
        Optional<Source> epochs = InboxSource.withEpochs(run, site, false);
        if (epochs.isPresent()) {
            return epochs;
        }
        Optional<GitRemote> remote = GitRemote.find(run.client(), site.withoutSlash());
        if (remote.isPresent()) {
            return Optional.of(repository(site, remote.get(), RepositoryFolder.WHOLE));
        }
        MboxSource file = new MboxSource(new Mirror(run, site.asFile()));
        return front.status() != Status.BARRED
                        && site.asFile().isFile()
                        && file.download().isHere()
                ? Optional.of(file)
                : Optional.empty();
    }

    private Source repository(ArchiveAddress site, GitRemote remote, RepositoryFolder folder)
            throws IOException, SiteFailure {
        Mirror mirror = new Mirror(run, site, folder);
        GitFolderSource files = new GitFolderSource(mirror, remote, folder.path());
        boolean inbox = folder.path().isEmpty() && (InboxSource.hasClone(mirror) || files.isInbox());
        return inbox ? new InboxSource(mirror, remote, null) : files;
    }
}
