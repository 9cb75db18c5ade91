package org.fabriclore.sync;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fabriclore.archive.FileKind;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.Origin;
import org.fabriclore.corpus.Shelf;
import org.fabriclore.mail.Digests;

/** Brings single files of one archive into the corpus. A download is kept only once it has proved whole and of its kind. */
final class Mirror {

    private static final long PAGE_BYTES = 50L << 20;
    private static final long VOLUME_BYTES = 1L << 30;
    private static final int FAILURES_IN_A_ROW = 5;

    /** @param reason empty where the file is here */
    record Result(Status status, String reason) {

        static final Result HERE = new Result(Status.HERE, "");

        boolean isHere() {
            return status == Status.HERE;
        }
    }

    enum Status {
        HERE,
        ABSENT,
        MOVED,
        FAILED
    }

    /** Checks the download and keeps it. */
    private interface Keeper {
        Result keep() throws IOException;
    }

    private final Site site;
    private final Shelf shelf;
    private final Visitor visitor;
    private final SyncListener listener;
    private final Path memory;
    private final Path download;
    private final Journal journal;
    private final List<String> failures = new ArrayList<>();
    private int failuresInARow;
    private int stored;

    Mirror(Corpus corpus, String list, Site site, Manners manners, SyncListener listener) throws IOException {
        this.site = site;
        this.shelf = corpus.shelf(new Origin(list, true, site.base().toString()));
        this.visitor = new Visitor(site, manners, listener);
        this.listener = listener;
        this.memory = corpus.root()
                .resolve("sync")
                .resolve(list + "-" + Digests.hex(site.base().toString(), 8));
        this.download = corpus.scratch().resolve("download");
        this.journal = new Journal(memory.resolve("journal.jsonl"));
    }

    Site site() {
        return site;
    }

    Journal journal() {
        return journal;
    }

    List<Path> versions(String name) throws IOException {
        return shelf.versions(name);
    }

    /** Fetches a file that belongs in the corpus, unless it is unchanged. */
    Result fetch(String name, FileKind kind) throws IOException, SiteFailure {
        long mostBytes = kind == FileKind.MAILBOX ? VOLUME_BYTES : PAGE_BYTES;
        return get(name, !versions(name).isEmpty(), mostBytes, kind != FileKind.MAIL_PAGE, () -> shelve(name, kind));
    }

    /** Fetches a page that only leads to others. It is kept apart from the mail, for {@link #linksOf}. */
    Result fetchIndex(String name) throws IOException, SiteFailure {
        return get(name, Files.exists(copyOf(name)), PAGE_BYTES, true, () -> {
            if (!PageLinks.of(download, name, site).areOfAnArchive()) {
                return new Result(Status.FAILED, "the page is no index of a pipermail, Hypermail or MHonArc archive");
            }
            if (name.endsWith("thread.html")) {
                // Pipermail's has the only record of its pages' parents. Another archiver's is turned down here.
                shelve(name, FileKind.PIPERMAIL_INDEX);
            }
            Files.createDirectories(memory);
            Files.move(download, copyOf(name), ATOMIC_MOVE);
            return Result.HERE;
        });
    }

    /** From the last good copy of an index. */
    Optional<PageLinks> linksOf(String index) throws IOException {
        return Files.exists(copyOf(index)) ? Optional.of(PageLinks.of(copyOf(index), index, site)) : Optional.empty();
    }

    /** Fetches a mail's page, which is then never asked for again. Returns false where that must be tried anew. */
    boolean fetchMail(String name) throws IOException, SiteFailure {
        Result result = fetch(name, FileKind.MAIL_PAGE);
        if (result.reason().matches("HTTP (404|410)")) {
            listener.notice(site.addressOf(name) + " is linked, but the archive does not have it.");
            journal.set(name, Journal.State.GONE, "");
            return true;
        }
        return check(name, result);
    }

    /** Records a result that leaves mail unfetched. A run of those ends the sync: the site is down, or refuses us. */
    boolean check(String name, Result result) throws SiteFailure {
        failuresInARow = result.isHere() ? 0 : failuresInARow + 1;
        if (!result.isHere()) {
            failures.add(site.addressOf(name) + ": " + result.reason());
        }
        if (failuresInARow == FAILURES_IN_A_ROW) {
            throw new SiteFailure(site.base() + ": gave up after " + FAILURES_IN_A_ROW + " failures in a row");
        }
        return result.isHere();
    }

    void fail(String reason) {
        failures.add(reason);
    }

    SyncReport report(boolean found) throws IOException {
        Files.deleteIfExists(download);
        return new SyncReport(found, visitor.requests(), stored, failures);
    }

    private Result get(String name, boolean held, long mostBytes, boolean changes, Keeper keeper)
            throws IOException, SiteFailure {
        Reply reply = visitor.get(name, held ? journal.validators(name) : Validators.NONE, download, mostBytes);
        if (reply instanceof Reply.Body body) {
            Result result = keeper.keep();
            if (result.isHere() && changes) {
                journal.set(name, body.validators());
            }
            return result;
        }
        if (reply instanceof Reply.Absent absent) {
            return new Result(Status.ABSENT, absent.reason());
        }
        if (reply instanceof Reply.Moved moved) {
            return new Result(Status.MOVED, "redirects to " + moved.target().toASCIIString());
        }
        return reply instanceof Reply.Trouble trouble ? new Result(Status.FAILED, trouble.reason()) : Result.HERE;
    }

    private Result shelve(String name, FileKind wanted) throws IOException {
        FileKind found;
        try {
            found = FileKind.of(download);
        } catch (IOException damaged) {
            return new Result(Status.FAILED, String.valueOf(damaged.getMessage()));
        }
        if (found != wanted) {
            return found == FileKind.EMPTY
                    ? new Result(Status.ABSENT, "empty")
                    : new Result(Status.FAILED, "the site sent something else, perhaps an error page");
        }
        if (wanted != FileKind.PIPERMAIL_INDEX) {
            stored += shelf.put(name, download) ? 1 : 0;
        } else if (!shelf.holds(name, download)) {
            shelf.replace(name, download);
            stored++;
        }
        return Result.HERE;
    }

    private Path copyOf(String index) {
        return memory.resolve(Digests.hex(index, 16) + ".html");
    }
}
