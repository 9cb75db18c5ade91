package org.fabriclore.sync;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.fabriclore.archive.FileKind;
import org.fabriclore.corpus.Origin;
import org.fabriclore.corpus.Shelf;
import org.fabriclore.mail.Digests;
import org.fabriclore.sync.FetchResult.Status;
import org.fabriclore.sync.Journal.State;
import org.jspecify.annotations.Nullable;

/** Brings single files of one archive into the corpus. A download is kept only once it has proved whole and of its kind. */
final class Mirror {

    private static final long PAGE_BYTES = 50L << 20;
    private static final long VOLUME_BYTES = 1L << 30;
    private static final int FAILURES_IN_A_ROW = 5;

    /** Checks the download and keeps it. */
    private interface Keeper {
        FetchResult keep() throws IOException, SiteFailure;
    }

    private final SyncRun run;
    private final ArchiveAddress site;
    private final Origin origin;
    private final Shelf shelf;
    private final Path memory;
    private final Path download;
    private final Journal journal;
    private int failuresInARow;

    Mirror(SyncRun run, ArchiveAddress site) throws IOException {
        this(run, site, site.base().toString(), "");
    }

    /** For a repository, whose address is not that of its pages. */
    Mirror(SyncRun run, ArchiveAddress site, RepositoryFolder folder) throws IOException {
        this(run, site, folder.baseUrl(), folder.path());
    }

    private Mirror(SyncRun run, ArchiveAddress site, @Nullable String baseUrl, String part) throws IOException {
        this.run = run;
        this.site = site;
        this.origin = new Origin(run.list(), true, baseUrl);
        this.shelf = run.corpus().shelf(origin);
        this.memory = Journal.folderOf(run.corpus(), run.list(), site.base() + part);
        this.download = run.client().download();
        this.journal = new Journal(memory);
    }

    SyncRun run() {
        return run;
    }

    ArchiveAddress site() {
        return site;
    }

    Origin origin() {
        return origin;
    }

    Journal journal() {
        return journal;
    }

    /** A folder for what only spares requests. */
    Path memory() {
        return memory;
    }

    List<Path> versions(String name) throws IOException {
        return shelf.versions(name);
    }

    /** Whether to ask for a page: the corpus lacks it, and the archive is not known to lack it too. */
    boolean lacks(String page) throws IOException {
        return versions(page).isEmpty() && (run.recheck() || !journal.is(page, State.GONE, ""));
    }

    /** What the journal says of a file that is done with, where the corpus bears that out. */
    State stateWhenDone(String name) throws IOException {
        return versions(name).isEmpty() ? State.GONE : State.SETTLED;
    }

    boolean holdsMail(Predicate<String> named) throws IOException {
        return shelf.files().stream()
                .anyMatch(file -> named.test(file.name()) && MailCensus.findsAny(file.path(), file.name()));
    }

    /** Fetches a file that belongs in the corpus, unless it is unchanged. */
    FetchResult fetch(String name, FileKind kind) throws IOException, SiteFailure {
        long mostBytes = kind == FileKind.MAILBOX ? VOLUME_BYTES : PAGE_BYTES;
        return get(name, name, !versions(name).isEmpty(), mostBytes, kind != FileKind.MAIL_PAGE, () -> {
            FetchResult result = examine(name, kind);
            if (result.isHere() && kind == FileKind.PIPERMAIL_INDEX) {
                shelveIndex(name);
            } else if (result.isHere()) {
                put(name, download);
                run.rememberAddress();
            }
            return result;
        });
    }

    /** Fetches a mailbox that the site may write anew for each request, so that only its mails tell what is new. */
    FetchResult fetchMailbox(String link, String name) throws IOException, SiteFailure {
        return get(link, name, !versions(name).isEmpty(), VOLUME_BYTES, true, () -> {
            FetchResult result = examine(link, FileKind.MAILBOX);
            if (result.isHere() && !shelf.holds(name, download)) {
                shelveMailbox(name);
            }
            return result;
        });
    }

    /** Fetches a page that only leads to others. It is kept apart from the mail, for {@link #linksOf}. */
    FetchResult fetchIndex(String name) throws IOException, SiteFailure {
        return get(name, name, Files.exists(copyOf(name)), PAGE_BYTES, true, () -> {
            if (!PageLinks.of(download, name, site).areOfAnArchive()) {
                BotCheck.refuse(site.addressOf(name), download);
                return new FetchResult(Status.OTHER, "the page is no index of an archive that fabriclore knows");
            }
            // Pipermail's has the only record of its pages' parents. Another archiver's is turned down here.
            if (name.endsWith("thread.html")
                    && examine(name, FileKind.PIPERMAIL_INDEX).isHere()) {
                shelveIndex(name);
            }
            Files.createDirectories(memory);
            Files.move(download, copyOf(name), ATOMIC_MOVE);
            return FetchResult.HERE;
        });
    }

    /** From the last good copy of an index. */
    Optional<PageLinks> linksOf(String index) throws IOException {
        return Files.exists(copyOf(index)) ? Optional.of(PageLinks.of(copyOf(index), index, site)) : Optional.empty();
    }

    /** Fetches a mail's page, which is then never asked for again. Returns false where that must be tried anew. */
    boolean fetchMail(String name) throws IOException, SiteFailure {
        FetchResult result = fetch(name, FileKind.MAIL_PAGE);
        if (result.status() == Status.MISSING) {
            run.listener().notice(site.addressOf(name) + " is linked, but the archive does not have it.");
            journal.set(name, State.GONE, "");
            return true;
        }
        return check(name, result);
    }

    void put(String name, Path file) throws IOException {
        run.countStored(shelf.put(name, file) ? 1 : 0);
    }

    /** Records a result that leaves mail unfetched. A run of those ends the sync: the site is down, or refuses us. */
    boolean check(String link, FetchResult result) throws SiteFailure {
        failuresInARow = result.isHere() ? 0 : failuresInARow + 1;
        if (!result.isHere()) {
            run.fail(site.addressOf(link) + ": " + result.reason());
        }
        if (failuresInARow == FAILURES_IN_A_ROW) {
            throw new SiteFailure(site.base() + ": gave up after " + FAILURES_IN_A_ROW + " failures in a row");
        }
        return result.isHere();
    }

    private FetchResult get(String link, String name, boolean held, long mostBytes, boolean changes, Keeper keeper)
            throws IOException, SiteFailure {
        HttpCall call =
                HttpCall.get(site.addressOf(link), held ? journal.validators(name) : Validators.NONE, mostBytes);
        Reply reply = run.client().page(call, site);
        if (!(reply instanceof Reply.Body body)) {
            return FetchResult.of(reply);
        }
        FetchResult result = keeper.keep();
        if (result.isHere() && changes) {
            journal.set(name, body.validators());
        }
        return result;
    }

    private FetchResult examine(String link, FileKind wanted) throws IOException, SiteFailure {
        FileKind found;
        try {
            found = FileKind.of(download);
        } catch (IOException damaged) {
            return new FetchResult(Status.FAILED, String.valueOf(damaged.getMessage()));
        }
        if (found == wanted) {
            return FetchResult.HERE;
        }
        BotCheck.refuse(site.addressOf(link), download);
        if (found != FileKind.EMPTY) {
            return new FetchResult(Status.OTHER, "the site sent something else, perhaps an error page");
        }
        // No bytes at all are no gzip file, not even an empty one.
        return Files.size(download) == 0 && site.addressOf(link).getPath().endsWith(".gz")
                ? new FetchResult(Status.FAILED, "cut off before its end")
                : new FetchResult(Status.EMPTY, "empty");
    }

    private void shelveIndex(String name) throws IOException {
        if (!shelf.holds(name, download)) {
            shelf.replace(name, download);
            run.countStored(1);
        }
    }

    /** It takes the place of a version whose mail it has all of, and otherwise goes beside the others. */
    private void shelveMailbox(String name) throws IOException {
        List<Path> versions = versions(name);
        Set<String> offered = versions.isEmpty() ? Set.of() : MailCensus.of(download, name);
        Set<String> held = new HashSet<>();
        Path outgrown = null;
        for (Path version : versions) {
            Set<String> mails = MailCensus.of(version, name);
            held.addAll(mails);
            outgrown = offered.containsAll(mails) ? version : outgrown;
        }
        if (!versions.isEmpty() && held.containsAll(offered)) {
            return;
        }
        if (outgrown == null) {
            put(name, download);
        } else {
            shelf.supersede(outgrown, download);
            run.countStored(1);
        }
        run.rememberAddress();
    }

    private Path copyOf(String index) {
        return memory.resolve(Digests.hex(index, 16) + ".html");
    }
}
