package org.fabriclore.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import org.fabriclore.cli.terminal.ReceiptPrinter;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.cli.terminal.SyncProgress;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.corpus.KnownList;
import org.fabriclore.corpus.Origin;
import org.fabriclore.corpus.WriterLock;
import org.fabriclore.ingest.Receipt;
import org.fabriclore.ingest.Updater;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.sync.Manners;
import org.fabriclore.sync.Sync;
import org.fabriclore.sync.SyncPlan;
import org.fabriclore.sync.SyncReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sync",
        description = "Fetch list archives from the web, and add what is new. A sync that is broken off resumes.",
        footer = {
            "%n  fabriclore sync mvapich-discuss",
            "  fabriclore sync --url https://lists.example.org/pipermail/ib-users/ --list ib-users",
            "  fabriclore sync --url https://git.example.org/www --path lists/users --list users"
        })
final class SyncCommand implements Callable<Integer> {

    private static final int LONGEST_DELAY_SECONDS = 600;
    private static final Duration LONGEST_WAIT_FOR_INDEX = Duration.ofMinutes(30);

    @Parameters(paramLabel = "LIST", description = "Default: every list that --show names, but those only on request.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--url",
            paramLabel = "URL",
            description =
                    "A list archive (pipermail, HyperKitty, public-inbox, Hypermail, MHonArc, mail-archive.com), a git repository or an mbox. It is remembered once it has given mail.")
    private @Nullable String url;

    @Option(names = "--list", paramLabel = "NAME", description = "The name of the list at --url.")
    private @Nullable String list;

    @Option(
            names = "--path",
            paramLabel = "SUBDIR",
            description = "The folder to fetch, where --url is a git repository.")
    private @Nullable String path;

    @Option(
            names = "--base-url",
            paramLabel = "URL",
            description = "The web address of that folder, so that each mail links to its original page.")
    private @Nullable String baseUrl;

    @Option(names = "--delay", paramLabel = "SECONDS", description = "The pause between two requests. Default: 1.")
    private double delay = 1;

    @Option(names = "--recheck", description = "Ask again for months that are over, and for pages that were missing.")
    private boolean recheck;

    @Option(names = "--show", description = "Print the lists and their addresses, and fetch nothing.")
    private boolean show;

    @Option(names = "--verbose", description = "Name every skipped file.")
    private boolean verbose;

    private final Workspace workspace;

    SyncCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public Integer call() throws IOException {
        Terminal terminal = workspace.terminal();
        List<KnownList> chosen = chosen();
        if (show) {
            show(chosen);
            return 0;
        }
        SyncSummary summary = new SyncSummary(terminal);
        for (KnownList each : chosen) {
            for (String address : each.urls()) {
                sync(each.name(), address, summary);
                terminal.out().flush();
            }
        }
        workspace.fillVectors();
        summary.print();
        return summary.isComplete() ? 0 : 1;
    }

    private void show(List<KnownList> chosen) throws IOException {
        SyncPlan plan = SyncPlan.of(workspace.home().corpus());
        for (KnownList each : url == null && names.isEmpty() ? plan.lists() : chosen) {
            String remark = plan.onRequest().contains(each.name()) ? "\tonly on request" : "";
            each.urls().forEach(address -> workspace.terminal().line(each.name(), "\t", address, remark));
        }
    }

    private List<KnownList> chosen() throws IOException {
        if (!(delay >= 0 && delay <= LONGEST_DELAY_SECONDS)) {
            throw new BadRequest("--delay takes 0 to " + LONGEST_DELAY_SECONDS + " seconds.");
        }
        if ((url == null) != (list == null) || (url != null && !names.isEmpty())) {
            throw new BadRequest("Give either names of lists, or both --url and --list.");
        }
        if (url == null && (path != null || baseUrl != null)) {
            throw new BadRequest("--path and --base-url go with --url.");
        }
        try {
            if (url == null || list == null) {
                return SyncPlan.of(workspace.home().corpus()).select(names);
            }
            String address = Sync.normalize(url, path, baseUrl);
            return List.of(new KnownList(new Origin(list, true, null).list(), List.of(address), List.of()));
        } catch (IllegalArgumentException e) {
            throw new BadRequest(String.valueOf(e.getMessage()));
        }
    }

    /** Each source is indexed before the next is fetched, which can take hours. Marks go on during the fetch. */
    private void sync(String name, String address, SyncSummary summary) throws IOException {
        Terminal terminal = workspace.terminal();
        Updater updater = workspace.updater();
        Manners manners = Manners.of(Duration.ofMillis(Math.round(delay * 1000)), workspace.environment());
        Sync sync = new Sync(updater.home().corpus(), manners, recheck, new SyncProgress(terminal));
        long before = whenFree(updater::mails);
        SyncReport report;
        try (WriterLock unused = WriterLock.forArchives(updater.home())) {
            terminal.tell("Syncing " + name + " from " + address);
            report = sync.mirror(name, address);
        }
        report.failures().forEach(failure -> terminal.tell("Failed: " + failure));
        Receipt receipt = whenFree(() -> updater.take(intake -> {
            intake.include(name);
            intake.countFrom(before - report.removed());
        }));
        if (receipt.added() > 0 || report.found()) {
            terminal.line(
                    name,
                    ": ",
                    ResultPrinter.count(report.stored(), "file"),
                    " new or changed, in ",
                    ResultPrinter.count(report.requests(), "request"),
                    ".");
            new ReceiptPrinter(terminal).print(receipt, verbose);
        }
        summary.add(name, address, report, receipt.added());
    }

    private interface Writing<T> {
        T run() throws IOException;
    }

    /** Another writer may have begun during a fetch. It is waited for, so that the sources after this one still come. */
    private <T> T whenFree(Writing<T> writing) throws IOException {
        long start = System.nanoTime();
        for (boolean first = true; ; first = false) {
            try {
                return writing.run();
            } catch (WriterLock.Busy busy) {
                if (System.nanoTime() - start > LONGEST_WAIT_FOR_INDEX.toNanos()) {
                    throw busy;
                }
                if (first) {
                    workspace.terminal().tell("Waiting for another fabriclore that is writing to the home.");
                }
                LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            }
        }
    }
}
